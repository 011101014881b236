package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.le;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.testing.Model;
import java.nio.FloatBuffer;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Predicates and aggregates at the limits of their types, called directly. */
class NumberEdgesTest {
  private static final long MIN = Long.MIN_VALUE;
  private static final long MAX = Long.MAX_VALUE;

  private static LongLane longs(long... values) {
    return LongLane.wrap(values);
  }

  @Test
  void nothingLiesBeyondTheLimitsOfALong() {
    LongLane lane = longs(MIN, 0, MAX);
    assertEquals(
        List.of(0L, 1L, 0L, 1L),
        Stream.of(lt(lane, MIN), le(lane, MIN), gt(lane, MAX), ge(lane, MAX))
            .map(Mask::count)
            .toList());
  }

  @Test
  void anExtremeMayBeTheLimitItself() {
    assertEquals(OptionalLong.of(MAX), allOf().min(longs(MAX)));
    assertEquals(OptionalLong.of(MIN), allOf().max(longs(MIN)));
    assertEquals(OptionalLong.of(MAX - 1), allOf().min(longs(MAX, MAX - 1)));
  }

  @Test
  void aSumThatWrapsIsRefused() {
    for (long value : List.of(1L << 62, MIN + 1)) {
      assertThrows(ArithmeticException.class, () -> allOf().sum(longs(value, value, value)));
    }
    // No word overflows alone.
    for (long value : List.of((1L << 56) - 1, 1 - (1L << 56))) {
      LongLane lane = longs(LongStream.generate(() -> value).limit(192).toArray());
      assertThrows(ArithmeticException.class, () -> allOf().sum(lane));
    }
  }

  @Test
  void doublesAreAddedASpanAtATime() {
    int span = 1 << 18;
    double[] values = new double[2 * span + 128];
    values[span] = 0x1p53;
    values[2 * span] = 1;
    values[2 * span + 64] = 1;
    assertEquals(0x1p53 + 2, allOf().sum(DoubleLane.wrap(values)));
  }

  @Test
  void aListOfAnyLengthHoldsBothZerosAndNoNaN() {
    DoubleLane lane = DoubleLane.wrap(new double[] {-0.0, 0.0, Double.NaN, 0.5});
    for (int size : List.of(16, 17)) {
      for (double zero : List.of(-0.0, 0.0)) {
        double[] values = IntStream.range(0, size).asDoubleStream().toArray();
        values[0] = Double.NaN;
        values[size - 1] = zero;
        assertEquals(Model.of(4, 0, 2), Model.read(in(lane, values).keep()));
      }
    }
  }

  @Test
  void sumsAndCountsAreTwoArraysOfOneLength() {
    IntLane keys = IntLane.wrap(new int[1]);
    long[] sums = {7};
    assertRefused("two arrays", () -> allOf().sumBy(keys, keys, sums, sums));
    assertRefused("two arrays", () -> allOf().sumBy(keys, keys, sums, new long[2]));
    assertEquals(7, sums[0]);
  }

  @Test
  void aFloatColumnEqualsTheFloatThatItHolds() {
    DoubleLane floats = DoubleLane.wrapFloats(FloatBuffer.wrap(new float[] {0.1f}));
    assertEquals(0, Masks.eq(floats, 0.1).count());
    assertEquals(1, Masks.eq(floats, 0.1f).count());
  }
}
