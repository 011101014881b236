package dev.maskfuse.bench.threads;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.parallel.Parallel;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;

/** The same kernels on one thread and on two, over 100 million random rows in borrowed arrays. */
public final class ThreadsBench implements SingleSubject<ThreadsBench.Work> {
  private static final int ROWS = 100_000_000;

  enum Work {
    PLANES("a kernel on wrapped words"),
    PREDICATE("a count of `x > 0`");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  @MaskProgram
  static long four(Plane a, Plane b, Plane c, Plane d, long lo, long hi) {
    return range(lo, hi).and(anyOf(a, b)).and(anyOf(c, d)).count();
  }

  @MaskProgram
  static long positive(IntLane x, long lo, long hi) {
    return range(lo, hi).and(gt(x, 0)).count();
  }

  @Override
  public List<Contestant<String, Work>> contestants(String subject) {
    return List.of(threads("one", 1), threads("two", 2));
  }

  private static Contestant<String, Work> threads(String name, int threads) {
    return Contestant.of(
        name,
        List.of(Work.values()),
        subject -> {
          SplittableRandom random = new SplittableRandom(1);
          Plane[] p =
              Stream.generate(() -> Plane.wrap(random.longs(ROWS / 64).toArray(), ROWS))
                  .limit(4)
                  .toArray(Plane[]::new);
          IntLane x = IntLane.wrap(random.ints(ROWS).toArray());
          Parallel parallel = Parallel.on(ForkJoinPool.commonPool(), threads);
          return work ->
              work == Work.PLANES
                  ? parallel.count(
                      ROWS, (lo, hi) -> ThreadsBenchKernels.four(p[0], p[1], p[2], p[3], lo, hi))
                  : parallel.count(ROWS, (lo, hi) -> ThreadsBenchKernels.positive(x, lo, hi));
        });
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (Work work : Work.values()) {
      table.addWork(
          "Two threads, 100,000,000 rows: " + work.label,
          figures.time(SUBJECT, work, "two"),
          "One thread",
          figures.speedUp(SUBJECT, work, "two", "one"));
    }
    return Map.of("scale", table);
  }
}
