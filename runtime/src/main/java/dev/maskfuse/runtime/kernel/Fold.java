package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.SingleWords;
import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * An aggregate of version 1 of the contract, whose whole state is one {@code long}. Later kernels
 * use {@link Reductions}. A kernel starts each span from {@link #start}, adds its words in order,
 * and merges the spans in order. On a {@link LongLane} that state can be too small; the result is
 * then {@link #isUnsure}, and further passes settle it.
 */
public enum Fold {
  /** The sum of integers. */
  SUM,
  /** The sum of longs' high halves. */
  SUM_HIGH,
  /** The sum of longs' low halves. */
  SUM_LOW,
  /** The sum of doubles, as its bits. */
  SUM_DOUBLE,
  /** The least value. */
  MIN,
  /** The greatest value. */
  MAX,
  /** The least of longs, of which there is known to be one. */
  EXACT_MIN,
  /** The greatest of longs, of which there is known to be one. */
  EXACT_MAX;

  private static final long OVERFLOW = Long.MIN_VALUE;

  /** Extremes are kept as the least key, and the greatest key stands for no rows. */
  private static final long NO_KEY = Long.MAX_VALUE;

  /** Returns the state for no rows. */
  public long start() {
    return isSum() ? 0 : NO_KEY;
  }

  /** Adds the rows of a word, for the 64 rows from {@code row}, to a state. */
  public long add(long state, IntLane lane, long row, long word) {
    return this == SUM
        ? state + SingleWords.sum(Lanes.values(lane), row, word, OVERFLOW)
        : Math.min(state, least(lane, row, word));
  }

  /** Adds the rows of a word, for the 64 rows from {@code row}, to a state. */
  public long add(long state, LongLane lane, long row, long word) {
    Values values = Lanes.values(lane);
    if (this == SUM) {
      return state == OVERFLOW ? state : merge(state, SingleWords.sum(values, row, word, OVERFLOW));
    }
    if (isSum()) {
      return state
          + (this == SUM_HIGH
              ? SingleWords.sum(values, row, word, 32, -1L)
              : SingleWords.sum(values, row, word, 0, 0xFFFF_FFFFL));
    }
    long least = Math.min(state, least(lane, row, word));
    return word != 0 && (this == MIN || this == MAX) ? Math.min(least, NO_KEY - 1) : least;
  }

  /** Adds the rows of a word, for the 64 rows from {@code row}, to a state. */
  public long add(long state, DoubleLane lane, long row, long word) {
    return merge(
        state,
        isSum()
            ? Double.doubleToRawLongBits(SingleWords.sumDoubles(Lanes.values(lane), row, word))
            : least(lane, row, word));
  }

  private long least(ValueLane lane, long row, long word) {
    return SingleWords.least((Column) lane, row, word, flip());
  }

  /** Joins the state of some rows with that of later ones. */
  public long merge(long state, long later) {
    if (this == SUM_DOUBLE) {
      return Double.doubleToRawLongBits(
          Double.longBitsToDouble(state) + Double.longBitsToDouble(later));
    }
    if (!isSum()) {
      return Math.min(state, later);
    }
    boolean lost = state == OVERFLOW || later == OVERFLOW || IntegerSum.overflows(state, later);
    return this == SUM && lost ? OVERFLOW : state + later;
  }

  /** Returns whether a final state of SUM, MIN or MAX on a long lane needs further passes. */
  public boolean isUnsure(long state) {
    return state == (this == SUM ? OVERFLOW : NO_KEY - 1);
  }

  /**
   * Returns the sum of longs from the final states of {@link #SUM_HIGH} and {@link #SUM_LOW}.
   *
   * @throws ArithmeticException if it does not fit a long
   */
  public static long exactSum(long high, long low) {
    return IntegerSum.toLong("values", high, low);
  }

  /** Returns the extreme of an int lane from a final state. */
  public OptionalInt toInt(long state) {
    return state == NO_KEY ? OptionalInt.empty() : OptionalInt.of((int) (state ^ flip()));
  }

  /** Returns the extreme of a long lane from a final state. */
  public OptionalLong toLong(long state) {
    return state == NO_KEY && (this == MIN || this == MAX)
        ? OptionalLong.empty()
        : OptionalLong.of(state ^ flip());
  }

  /** Returns the extreme of a double lane from a final state. */
  public OptionalDouble toDouble(long state) {
    return state == NO_KEY
        ? OptionalDouble.empty()
        : OptionalDouble.of(state == Long.MIN_VALUE ? Double.NaN : Keys.toDouble(state ^ flip()));
  }

  private boolean isSum() {
    return this == SUM || this == SUM_HIGH || this == SUM_LOW || this == SUM_DOUBLE;
  }

  /** Complementing reverses the order of keys. */
  private long flip() {
    return this == MAX || this == EXACT_MAX ? -1L : 0;
  }
}
