package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import dev.maskfuse.runtime.internal.lane.SingleWords;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * The predicates of version 1 of the contract, on the 64 rows of a lane from {@code row}, a
 * multiple of 64. Each returns those of the candidates that pass. Candidates lie below the length,
 * and nulls are the caller's business. Later kernels use a {@link Sieve}.
 */
public final class Lanes {
  /** Up to this many values, a pass for each beats a binary search for each row. */
  private static final int FEW_VALUES = 16;

  private Lanes() {}

  /** Returns the lane, which needs no state for a call. */
  public static <L extends ValueLane> L open(L lane) {
    return lane;
  }

  /** Tests for a value from {@code min} to {@code max} inclusive. */
  public static long between(IntegerLane lane, long row, long candidates, long min, long max) {
    return SingleWords.between(values(lane), row, candidates, min, max);
  }

  /** Tests for {@code min <= value && value <= max}. */
  public static long between(DoubleLane lane, long row, long candidates, double min, double max) {
    return min <= max
        ? SingleWords.between(values(lane), row, candidates, Keys.first(min), Keys.last(max))
        : 0;
  }

  /** Tests for {@code ((value ^ pattern) & care) == 0}, in the lane's width. */
  public static long matches(IntegerLane lane, long row, long candidates, long pattern, long care) {
    return SingleWords.matches(values(lane), row, candidates, pattern, inWidth(lane, care));
  }

  /** Tests for a value that is a member of a plane. */
  public static long lookup(IntLane keys, long row, long candidates, Plane allowed) {
    return SingleWords.lookup(values(keys), row, candidates, (AbstractPlane) allowed);
  }

  /** Returns the values for {@code in}, or a copy if a terminal is about to write over them. */
  public static long[] apart(long[] values, long[] output) {
    return values == output ? values.clone() : values;
  }

  /** Prepares values for {@code in}: the array itself if it is short, and otherwise a copy. */
  public static long[] set(long[] values) {
    return values.length <= FEW_VALUES ? values : LongStream.of(values).sorted().toArray();
  }

  /** Prepares values for {@code in}: the array itself if it is short, and otherwise a copy. */
  public static double[] set(double[] values) {
    return values.length <= FEW_VALUES
        ? values
        : Arrays.stream(values).map(value -> value + 0.0).sorted().toArray();
  }

  /** Tests for a value in a {@linkplain #set(long[]) set}. */
  public static long in(IntegerLane lane, long row, long candidates, long[] set) {
    if (set.length > FEW_VALUES) {
      return SingleWords.inSorted(values(lane), row, candidates, set);
    }
    long found = 0;
    for (long value : set) {
      found |= between(lane, row, candidates & ~found, value, value);
    }
    return found;
  }

  /** Tests for a value that is {@code ==} to one in a {@linkplain #set(double[]) set}. */
  public static long in(DoubleLane lane, long row, long candidates, double[] set) {
    if (set.length > FEW_VALUES) {
      return SingleWords.inSorted(values(lane), row, candidates, set);
    }
    long found = 0;
    for (double value : set) {
      found |= between(lane, row, candidates & ~found, value, value);
    }
    return found;
  }

  static Values values(ValueLane lane) {
    return ((Column) lane).values;
  }

  static long inWidth(IntegerLane lane, long bits) {
    return lane instanceof IntColumn ? bits & 0xFFFF_FFFFL : bits;
  }
}
