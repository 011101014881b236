package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The aggregates. By its number, a program aggregates one type of lane and groups in one way. */
enum AggregateTerminal implements TerminalCheck {
  SUM,
  MIN,
  MAX,
  GROUP;

  private static final List<String> OPTIONALS =
      List.of("OptionalInt", "OptionalLong", "OptionalDouble");

  private static final List<String> GROUPINGS =
      List.of("countBy(n0, counts)", "sumBy(n0, n1, sums)", "sumBy(n0, n1, sums, counts)");

  /** Returns 1, 2 or 3, for the lane of ints, longs or doubles. */
  static int lane(int number) {
    return number % 3 + 1;
  }

  /** Returns an index of {@link #GROUPINGS}. */
  static int grouping(int number) {
    return number / 3 % 3;
  }

  String method() {
    return name().toLowerCase(Locale.ROOT);
  }

  @Override
  public List<String> methods(ProgramText program, int i) {
    String name = method() + i;
    String call = method() + "(n" + lane(i) + ")";
    return List.of(
        switch (this) {
          case SUM -> program.method(lane(i) == 3 ? "double" : "long", name, "", call);
          case MIN, MAX -> program.method(OPTIONALS.get(lane(i) - 1), name, "", call);
          case GROUP ->
              program.method(
                  "void", name, ", long[] sums, long[] counts", GROUPINGS.get(grouping(i)));
        });
  }

  @Override
  public void check(Trial trial) {
    if (this != GROUP) {
      trial.assertBoth(answer(trial), method());
      return;
    }
    for (String className : Trial.CLASSES) {
      checkGroups(
          trial, (sums, counts) -> assertNull(trial.call(className, "group", sums, counts)));
    }
  }

  /** Returns the result of a sum or an extreme, or the class of its exception. */
  Object answer(Trial trial) {
    Numbers numbers = trial.inputs().numbers;
    int lane = lane(trial.number());
    int[] rows =
        trial.expected().toBitSet().stream().filter(row -> numbers.isValid(lane, row)).toArray();
    if (lane == 3) {
      DoubleStream values = IntStream.of(rows).mapToDouble(row -> numbers.doubles[row]);
      return this == SUM
          ? (Object) orderedSum(rows, numbers.doubles)
          : values.reduce(this == MIN ? Math::min : Math::max);
    }
    LongStream values = IntStream.of(rows).mapToLong(row -> numbers.integers[lane][row]);
    if (this == SUM) {
      BigInteger total =
          values.mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);
      return total.bitLength() < 64 ? (Object) total.longValue() : ArithmeticException.class;
    }
    return lane == 1
        ? values.mapToInt(x -> (int) x).reduce(this == MIN ? Math::min : Math::max)
        : values.reduce(this == MIN ? Math::min : Math::max);
  }

  /** The documented order: within 64 rows, then within 262,144, then overall. */
  private static double orderedSum(int[] rows, double[] values) {
    double[] words = new double[values.length / 64 + 1];
    double[] spans = new double[words.length / 4_096 + 1];
    IntStream.of(rows).forEach(row -> words[row / 64] += values[row]);
    IntStream.range(0, words.length).forEach(word -> spans[word / 4_096] += words[word]);
    return Arrays.stream(spans).reduce(0, (a, b) -> a + b);
  }

  /** Checks a grouping, which is given stale sums and counts. */
  static void checkGroups(Trial trial, BiConsumer<long[], long[]> group) {
    Numbers numbers = trial.inputs().numbers;
    int way = grouping(trial.number());
    long[] sums = new long[Numbers.GROUPS];
    long[] counts = new long[Numbers.GROUPS];
    for (int row : trial.expected().toBitSet().stream().toArray()) {
      if (numbers.isValid(0, row) && (way == 0 || numbers.isValid(1, row))) {
        sums[(int) numbers.integers[0][row]] += numbers.integers[1][row];
        counts[(int) numbers.integers[0][row]]++;
      }
    }
    long[] stale = LongStream.range(7, 7 + Numbers.GROUPS).toArray();
    long[][] outputs = {stale.clone(), stale.clone()};
    group.accept(outputs[0], outputs[1]);
    assertArrayEquals(way == 0 ? stale : sums, outputs[0]);
    assertArrayEquals(way == 1 ? stale : counts, outputs[1]);
  }
}
