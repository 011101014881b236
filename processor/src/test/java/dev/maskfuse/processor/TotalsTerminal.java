package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;

import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.TotalsOracle;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.function.IntFunction;
import java.util.function.LongFunction;

/**
 * Groups with totals, on one thread or several, and the best rows. A program's number chooses the
 * keys and the lane.
 */
enum TotalsTerminal implements TerminalCheck {
  TOTALS,
  PARALLEL_TOTALS,
  BEST;

  private static final Parallel THREADS = Parallel.on(new ForkJoinPool(2), 3);
  private static final List<List<String>> KEYS =
      List.of(List.of(), List.of("n0"), List.of("n4", "f0"), List.of("n2", "n0"));

  private static final String AGGREGATES =
      "Aggregate.count().filter(where(p1).or(gt(n1, v))), Aggregate.sum(times(n0, n1)).filter(f1), Aggregate.mean(n2), Aggregate.max(n3), Aggregate.countDistinct(n4).filter(range(lo0, hi0))";

  private String method() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public List<String> methods(ProgramText program, int i) {
    String totals =
        "groupBy(%s).aggregate(%s)"
            .formatted(String.join(", ", KEYS.get(i % KEYS.size())), AGGREGATES);
    return List.of(
        switch (this) {
          case TOTALS -> program.method("Totals", method() + i, "", totals);
          case PARALLEL_TOTALS ->
              program.method(
                  "Totals", method() + i, ", long lo, long hi", "and(range(lo, hi))." + totals);
          case BEST ->
              program.method(
                  "int",
                  method() + i,
                  ", long[] out",
                  (i % 2 == 0 ? "largest" : "smallest")
                      + "Into(n"
                      + AggregateTerminal.lane(i)
                      + ", out)");
        });
  }

  @Override
  public void check(Trial trial) {
    Inputs inputs = trial.inputs();
    long[] rows = trial.expected().toBitSet().stream().asLongStream().toArray();
    if (this == BEST) {
      long[] out = new long[Seeds.pick(trial.random(), List.of(0, 1, 20))];
      long[] expected =
          TotalsOracle.best(
              rows,
              column(inputs, "n" + AggregateTerminal.lane(trial.number())),
              trial.number() % 2 == 0,
              out.length);
      for (String className : Trial.CLASSES) {
        int size = assertInstanceOf(Integer.class, trial.call(className, method(), out));
        assertArrayEquals(expected, Arrays.copyOf(out, size), className);
      }
      return;
    }
    List<List<Object>> expected =
        TotalsOracle.of(
            rows,
            KEYS.get(trial.number() % KEYS.size()).stream()
                .map(key -> column(inputs, key))
                .toList(),
            totals(inputs));
    for (String className : Trial.CLASSES) {
      Totals totals =
          this == TOTALS
              ? assertInstanceOf(Totals.class, trial.call(className, method()))
              : THREADS.aggregate(
                  inputs.length,
                  (lo, hi) ->
                      assertInstanceOf(Totals.class, trial.call(className, method(), lo, hi)));
      assertIterableEquals(expected, TotalsOracle.read(totals), className);
    }
  }

  private static List<TotalsOracle.Total> totals(Inputs in) {
    Numbers n = in.numbers;
    LongFunction<Long> product =
        row ->
            n.isValid(0, row) && n.isValid(1, row)
                ? n.integers[0][(int) row] * n.integers[1][(int) row]
                : null;
    return List.of(
        new TotalsOracle.Total(
            "count",
            row -> row,
            row -> in.inPlane(1, row) || (n.isValid(1, row) && n.integers[1][(int) row] > n.v)),
        new TotalsOracle.Total("sum", product, row -> in.flag(1, row) && !in.flagIsNull(1, row)),
        new TotalsOracle.Total("mean", column(in, "n2"), row -> true),
        new TotalsOracle.Total("max", column(in, "n3"), row -> true),
        new TotalsOracle.Total("countDistinct", column(in, "n4"), row -> in.inRange(0, row)));
  }

  private static LongFunction<Object> column(Inputs in, String name) {
    int lane = name.charAt(1) - '0';
    if (name.startsWith("f")) {
      return row -> in.flagIsNull(lane, row) ? null : in.flag(lane, row);
    }
    Numbers n = in.numbers;
    IntFunction<Object> value =
        lane == 4
            ? row -> n.strings[row]
            : lane == 3 ? row -> n.doubles[row] : row -> n.integers[lane][row];
    return row -> n.isValid(lane, row) ? value.apply((int) row) : null;
  }
}
