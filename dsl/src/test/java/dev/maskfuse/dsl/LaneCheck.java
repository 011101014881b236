package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.TotalsOracle;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** The terminals that read lanes, each held to the values of the oracle's rows. */
enum LaneCheck {
  SUM_INTS,
  SUM_LONGS,
  SUM_DOUBLES,
  MIN_INTS,
  MAX_INTS,
  MIN_LONGS,
  MAX_LONGS,
  MIN_DOUBLES,
  MAX_DOUBLES,
  COUNT_BY,
  SUM_INTS_BY,
  SUM_LONGS_BY,
  SUM_DOUBLES_BY,
  BEST;

  void check(Mask mask, long[] rows, RandomTable table, Random random) {
    RandomTable.Column<IntLane, Long> ints = table.ints;
    RandomTable.Column<LongLane, Long> longs = random.nextInt(4) == 0 ? table.product : table.longs;
    RandomTable.Column<DoubleLane, Double> doubles =
        random.nextInt(4) == 0 ? table.difference : table.doubles;
    switch (this) {
      case SUM_INTS -> assertEquals(integers(ints, rows).sum(), mask.sum(ints.lane()));
      case SUM_LONGS -> {
        BigInteger sum = exactSum(integers(longs, rows));
        if (sum.bitLength() < Long.SIZE) {
          assertEquals(sum.longValue(), mask.sum(longs.lane()));
        } else {
          assertThrows(ArithmeticException.class, () -> mask.sum(longs.lane()));
        }
      }
      case SUM_DOUBLES ->
          assertEquals(sumInDocumentedOrder(doubles, rows), mask.sum(doubles.lane()));
      case MIN_INTS ->
          assertEquals(
              integers(ints, rows).mapToInt(Math::toIntExact).min(), mask.min(ints.lane()));
      case MAX_INTS ->
          assertEquals(
              integers(ints, rows).mapToInt(Math::toIntExact).max(), mask.max(ints.lane()));
      case MIN_LONGS -> assertEquals(integers(longs, rows).min(), mask.min(longs.lane()));
      case MAX_LONGS -> assertEquals(integers(longs, rows).max(), mask.max(longs.lane()));
      case MIN_DOUBLES -> assertEquals(reals(doubles, rows).min(), mask.min(doubles.lane()));
      case MAX_DOUBLES -> assertEquals(reals(doubles, rows).max(), mask.max(doubles.lane()));
      case COUNT_BY -> {
        long[] counts = dirty(random);
        mask.countBy(table.keys.lane(), counts);
        assertArrayEquals(groups(table, rows).mapToLong(group -> group.length).toArray(), counts);
      }
      case SUM_INTS_BY -> checkSumsBy(mask, rows, table, ints, random);
      case SUM_LONGS_BY -> checkSumsBy(mask, rows, table, longs, random);
      case SUM_DOUBLES_BY -> checkDoubleSumsBy(mask, rows, table, doubles, random);
      case BEST -> checkBest(mask, rows, Seeds.pick(random, table.numbers()), random);
    }
  }

  private static LongStream integers(RandomTable.Column<?, Long> column, long[] rows) {
    return LongStream.of(rows).filter(column.valid()).map(column.value()::apply);
  }

  private static DoubleStream reals(RandomTable.Column<?, Double> column, long[] rows) {
    return LongStream.of(rows).filter(column.valid()).mapToDouble(column.value()::apply);
  }

  private static BigInteger exactSum(LongStream values) {
    return values.mapToObj(BigInteger::valueOf).reduce(BigInteger.ZERO, BigInteger::add);
  }

  /** Adds the rows of each word, then the words of each span, and then the spans. */
  private static double sumInDocumentedOrder(RandomTable.Column<?, Double> column, long[] rows) {
    double[] words = new double[(int) column.lane().length() / 64 + 1];
    LongStream.of(rows)
        .filter(column.valid())
        .forEach(row -> words[(int) row / 64] += column.value().apply(row));
    double[] spans = new double[words.length / 4_096 + 1];
    IntStream.range(0, words.length).forEach(word -> spans[word / 4_096] += words[word]);
    return DoubleStream.of(spans).reduce(0, Double::sum);
  }

  /** Returns the rows that have each key. */
  private static Stream<long[]> groups(RandomTable table, long[] rows) {
    return LongStream.range(0, RandomTable.GROUPS)
        .mapToObj(
            key ->
                LongStream.of(rows)
                    .filter(table.keys.valid().and(row -> table.keys.value().apply(row) == key))
                    .toArray());
  }

  private static long[] dirty(Random random) {
    return random.longs(RandomTable.GROUPS).toArray();
  }

  private static void checkSumsBy(
      Mask mask,
      long[] rows,
      RandomTable table,
      RandomTable.Column<?, Long> values,
      Random random) {
    IntLane keys = table.keys.lane();
    long[] sums = dirty(random);
    long[] counts = dirty(random);
    boolean counting = random.nextBoolean();
    Runnable run =
        () -> {
          if (values.lane() instanceof IntLane ints && counting) {
            mask.sumBy(keys, ints, sums, counts);
          } else if (values.lane() instanceof IntLane ints) {
            mask.sumBy(keys, ints, sums);
          } else if (counting) {
            mask.sumBy(keys, (LongLane) values.lane(), sums, counts);
          } else {
            mask.sumBy(keys, (LongLane) values.lane(), sums);
          }
        };
    List<long[]> groups = groups(table, rows).toList();
    List<BigInteger> expected =
        groups.stream().map(group -> exactSum(integers(values, group))).toList();
    if (expected.stream().anyMatch(sum -> sum.bitLength() >= Long.SIZE)) {
      assertThrows(ArithmeticException.class, run::run);
      return;
    }
    run.run();
    assertEquals(expected, LongStream.of(sums).mapToObj(BigInteger::valueOf).toList());
    if (counting) {
      assertArrayEquals(
          groups.stream().mapToLong(group -> integers(values, group).count()).toArray(), counts);
    }
  }

  private static void checkDoubleSumsBy(
      Mask mask,
      long[] rows,
      RandomTable table,
      RandomTable.Column<DoubleLane, Double> values,
      Random random) {
    List<long[]> groups = groups(table, rows).toList();
    double[] sums = random.doubles(RandomTable.GROUPS).toArray();
    if (random.nextBoolean()) {
      long[] counts = dirty(random);
      mask.sumBy(table.keys.lane(), values.lane(), sums, counts);
      assertArrayEquals(
          groups.stream().mapToLong(group -> reals(values, group).count()).toArray(), counts);
    } else {
      mask.sumBy(table.keys.lane(), values.lane(), sums);
    }
    assertArrayEquals(
        groups.stream().mapToDouble(group -> reals(values, group).reduce(0, Double::sum)).toArray(),
        sums);
  }

  private static void checkBest(
      Mask mask, long[] rows, RandomTable.Column<? extends ValueLane, ?> column, Random random) {
    boolean largest = random.nextBoolean();
    long[] out = new long[Seeds.pick(random, List.of(0, 1, 10, 10, 5_000))];
    int size =
        largest ? mask.largestInto(column.lane(), out) : mask.smallestInto(column.lane(), out);
    assertArrayEquals(
        TotalsOracle.best(rows, column::get, largest, out.length), Arrays.copyOf(out, size));
  }
}
