package dev.maskfuse.runtime.kernel;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.math.BigInteger;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.LongSupplier;
import java.util.function.ToLongFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The calls on lanes that kernels of version 1 of the contract make, on every form of lane. */
class SingleWordsTest {
  private static final int LENGTH = 200;

  private static long passing(int row, long candidates, IntPredicate passes) {
    return rows(row, candidates).filter(passes).mapToLong(member -> 1L << member).sum();
  }

  private static IntStream rows(int row, long candidates) {
    return IntStream.range(row, row + 64).filter(member -> Blocks.has(candidates, member));
  }

  private static long candidates(int row, Random random) {
    return random.longs(random.nextInt(1, 4)).reduce(Ranges.word(0, LENGTH, row), (a, b) -> a & b);
  }

  @Test
  void onIntegers() {
    Seeds.forEach(
        600,
        random -> {
          int bits = random.nextBoolean() ? 32 : 64;
          long[] values = Columns.integers(LENGTH, bits, random);
          IntegerLane array =
              bits == 32
                  ? IntLane.wrap(LongStream.of(values).mapToInt(x -> (int) x).toArray())
                  : LongLane.wrap(values);
          IntegerLane lane = Lanes.open((IntegerLane) Columns.inAnyForm(array, List.of(), random));
          int row = 64 * random.nextInt(4);
          long word = candidates(row, random);
          long a = Columns.near(values, random);
          long b = Columns.near(values, random);
          long[] set =
              LongStream.generate(() -> Columns.near(values, random))
                  .limit(random.nextInt(30))
                  .toArray();
          assertEquals(
              passing(row, word, i -> a <= values[i] && values[i] <= b),
              Lanes.between(lane, row, word, a, b));
          assertEquals(
              passing(row, word, i -> ((values[i] ^ a) & b) << -bits == 0),
              Lanes.matches(lane, row, word, a, b));
          assertEquals(
              passing(row, word, i -> LongStream.of(set).anyMatch(x -> x == values[i])),
              Lanes.in(lane, row, word, Lanes.set(set)));
          LongSummaryStatistics all = rows(row, word).mapToLong(i -> values[i]).summaryStatistics();
          if (lane instanceof IntLane ints) {
            assertEquals(
                passing(row, word, i -> values[i] >= 2 && values[i] < 9),
                Lanes.lookup(ints, row, word, Plane.builder(9).addRun(2, 9).build()));
            assertEquals(5 + all.getSum(), Fold.SUM.add(5, ints, row, word));
            assertEquals(
                rows(row, word).map(i -> (int) values[i]).max(),
                Fold.MAX.toInt(Fold.MAX.add(Fold.MAX.start(), ints, row, word)));
          } else {
            assertLongFolds(
                (LongLane) lane, row, word, rows(row, word).mapToLong(i -> values[i]).toArray());
          }
        });
  }

  private static void assertLongFolds(LongLane lane, int row, long word, long[] values) {
    ToLongFunction<Fold> state = fold -> fold.add(fold.start(), lane, row, word);
    long least = state.applyAsLong(Fold.MIN);
    assertEquals(
        LongStream.of(values).min(),
        Fold.MIN.isUnsure(least)
            ? Fold.EXACT_MIN.toLong(state.applyAsLong(Fold.EXACT_MIN))
            : Fold.MIN.toLong(least));
    BigInteger sum =
        LongStream.of(values)
            .mapToObj(BigInteger::valueOf)
            .reduce(BigInteger.ZERO, BigInteger::add);
    LongSupplier exact =
        () -> Fold.exactSum(state.applyAsLong(Fold.SUM_HIGH), state.applyAsLong(Fold.SUM_LOW));
    long quick = state.applyAsLong(Fold.SUM);
    assertTrue(Fold.SUM.isUnsure(quick) || sum.equals(BigInteger.valueOf(quick)));
    if (sum.bitLength() < 64) {
      assertEquals(sum.longValue(), exact.getAsLong());
    } else {
      assertThrows(ArithmeticException.class, exact::getAsLong);
    }
  }

  @Test
  void onDoubles() {
    Seeds.forEach(
        300,
        random -> {
          double[] values = Columns.doubles(LENGTH, random);
          DoubleLane lane =
              Lanes.open(
                  (DoubleLane) Columns.inAnyForm(DoubleLane.wrap(values), List.of(), random));
          int row = 64 * random.nextInt(4);
          long word = candidates(row, random);
          double[] set =
              DoubleStream.generate(
                      () ->
                          random.nextBoolean()
                              ? Seeds.pick(random, Samples.DOUBLES)
                              : values[random.nextInt(LENGTH)])
                  .limit(random.nextInt(2, 30))
                  .toArray();
          assertEquals(
              passing(row, word, i -> set[0] <= values[i] && values[i] <= set[1]),
              Lanes.between(lane, row, word, set[0], set[1]));
          assertEquals(
              passing(row, word, i -> DoubleStream.of(set).anyMatch(x -> x == values[i])),
              Lanes.in(lane, row, word, Lanes.set(set)));
          double[] own = rows(row, word).mapToDouble(i -> values[i]).toArray();
          assertEquals(
              DoubleStream.of(own).reduce(0, Double::sum),
              Double.longBitsToDouble(Fold.SUM_DOUBLE.add(0, lane, row, word)));
          assertEquals(
              DoubleStream.of(own).max(),
              Fold.MAX.toDouble(Fold.MAX.add(Fold.MAX.start(), lane, row, word)));
        });
  }
}
