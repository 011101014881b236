package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.internal.values.KeyRange;
import dev.maskfuse.runtime.internal.values.Keys;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;

/**
 * The terminals {@code sum}, {@code min} and {@code max}. A call adds the words of each batch, in
 * order and with no null among their rows, and then asks the {@link Batch} for the result.
 */
public final class Reductions {
  private Reductions() {}

  /** Adds the values of some rows. */
  public static void sum(IntegerLane lane, Batch batch, long[] words) {
    LaneMemory memory = batch.lanes();
    long[] rest = batch.copy(words);
    memory.fused.sum(null, Lanes.values(lane), rest, memory.reduction.sum);
    memory.reduction.addIntegers(Lanes.values(lane), rest);
  }

  /** Adds the values of those of some rows that pass a sieve. */
  public static void sum(IntegerLane lane, Batch batch, Sieve sieve, long[] words) {
    LaneMemory memory = batch.lanes();
    long[] rest = batch.copy(words);
    memory.fused.sum(sieve.tree, Lanes.values(lane), rest, memory.reduction.sum);
    if (sieve.tree.sift(rest, memory) > 0) {
      memory.reduction.addIntegers(Lanes.values(lane), rest);
    }
  }

  /** Adds the values of some rows. */
  public static void sum(DoubleLane lane, Batch batch, long[] words) {
    batch.lanes().reduction.addDoubles(Lanes.values(lane), batch.clip(words));
  }

  /** Looks for a lesser value among some rows. */
  public static void min(ValueLane lane, Batch batch, long[] words) {
    extend(lane, batch, words, false);
  }

  /** Looks for a greater value among some rows. */
  public static void max(ValueLane lane, Batch batch, long[] words) {
    extend(lane, batch, words, true);
  }

  private static void extend(ValueLane lane, Batch batch, long[] words, boolean greatest) {
    batch
        .lanes()
        .reduction
        .extendTo(greatest, Lanes.values(lane), lane instanceof DoubleColumn, batch.clip(words));
  }

  /**
   * Returns the sum of the integers.
   *
   * @throws ArithmeticException that names the lane, if it does not fit a long
   */
  public static long longSum(Batch batch, String name) {
    return batch.lanes().reduction.sum.toLong(name);
  }

  /** Returns the sum of the doubles. */
  public static double doubleSum(Batch batch) {
    return batch.lanes().reduction.doubleSum();
  }

  /** Returns the least of the ints, or the greatest. */
  public static OptionalInt intExtreme(Batch batch, boolean greatest) {
    KeyRange range = batch.lanes().reduction.range;
    return range.isEmpty() ? OptionalInt.empty() : OptionalInt.of((int) end(range, greatest));
  }

  /** Returns the least of the longs, or the greatest. */
  public static OptionalLong longExtreme(Batch batch, boolean greatest) {
    KeyRange range = batch.lanes().reduction.range;
    return range.isEmpty() ? OptionalLong.empty() : OptionalLong.of(end(range, greatest));
  }

  /** Returns the least of the doubles, or the greatest. */
  public static OptionalDouble doubleExtreme(Batch batch, boolean greatest) {
    KeyRange range = batch.lanes().reduction.range;
    if (range.isEmpty()) {
      return OptionalDouble.empty();
    }
    return OptionalDouble.of(
        Keys.reachNaN(range.least, range.greatest)
            ? Double.NaN
            : Keys.toDouble(end(range, greatest)));
  }

  private static long end(KeyRange range, boolean greatest) {
    return greatest ? range.greatest : range.least;
  }
}
