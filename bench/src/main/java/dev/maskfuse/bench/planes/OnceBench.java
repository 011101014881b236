package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Counts masks of many shapes once each, with and without the option to compile them. */
public final class OnceBench implements SingleSubject<Terminal> {
  private static final int SHAPES = 10_000;
  private static final int STEPS = 8;
  private static final int ROWS = 1 << 20;

  @Override
  public List<Contestant<String, Terminal>> contestants(String subject) {
    return List.of(contestant("auto"), contestant("never").neverCompiled());
  }

  private static Contestant<String, Terminal> contestant(String name) {
    return Contestant.<String, Terminal>of(
            name,
            List.of(Terminal.COUNT),
            subject -> {
              Random random = new Random(1);
              List<Plane> planes =
                  Stream.generate(() -> Plane.of(random.longs(ROWS / 64).toArray(), ROWS))
                      .limit(STEPS + 1)
                      .toList();
              // Other shapes warm up the planner and the interpreter.
              counts(planes, SHAPES);
              return work -> counts(planes, 0);
            })
        .onFirstCall();
  }

  private static long counts(List<Plane> planes, int first) {
    return IntStream.range(first, first + SHAPES)
        .mapToLong(shape -> mask(planes, shape).count())
        .sum();
  }

  /** Two bits choose each step's sign, and one of the operators that the last step did not use. */
  private static Mask mask(List<Plane> planes, int shape) {
    Mask mask = where(planes.get(0));
    for (int step = 1, operator = 0; step <= STEPS; step++, shape >>= 2) {
      operator = (operator + 1 + (shape & 1)) % 3;
      Rows rows = (shape & 2) == 0 ? planes.get(step) : not(planes.get(step));
      mask = operator == 0 ? mask.and(rows) : operator == 1 ? mask.or(rows) : mask.xor(rows);
    }
    return mask;
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    table.addWork(
        "One of 10,000 shapes that are each asked once, on a million rows",
        figures.time(SUBJECT, Terminal.COUNT, "auto").per(SHAPES),
        "`maskfuse.compile=never`",
        figures.speedUp(SUBJECT, Terminal.COUNT, "auto", "never"));
    return Map.of("other work", table);
  }
}
