package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.internal.Totals;
import dev.maskfuse.runtime.internal.lane.IntColumn;
import java.util.Arrays;
import java.util.Objects;

/**
 * The grouped terminals, on one word for the 64 rows from {@code row}. A key outside the output is
 * an {@link IndexOutOfBoundsException} that names its row.
 */
public final class Groups {
  private Groups() {}

  /**
   * Zeroes an output.
   *
   * @throws NullPointerException with {@code name} as its message, if it is null
   */
  public static void clear(long[] totals, String name) {
    Arrays.fill(Objects.requireNonNull(totals, name), 0);
  }

  /**
   * Zeroes two outputs, having checked both.
   *
   * @throws IllegalArgumentException if they differ in length or are one array
   */
  public static void clear(long[] sums, String sumsName, long[] counts, String countsName) {
    Totals.check(sums, sumsName, counts, countsName);
    clear(sums, sumsName);
    clear(counts, countsName);
  }

  /** Counts each row under its key. */
  public static void count(IntLane keys, long[] counts, long row, long word) {
    for (; word != 0; word &= word - 1) {
      counts[key(keys, row + Long.numberOfTrailingZeros(word), counts.length)]++;
    }
  }

  /** Adds each row's value under its key. */
  public static void sum(IntLane keys, IntLane values, long[] sums, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      sums[key(keys, member, sums.length)] += ((IntColumn) values).value(member);
    }
  }

  /** Does both. */
  public static void sum(
      IntLane keys, IntLane values, long[] sums, long[] counts, long row, long word) {
    sum(keys, values, sums, row, word);
    count(keys, counts, row, word);
  }

  private static int key(IntLane keys, long row, int groups) {
    int key = ((IntColumn) keys).value(row);
    if (key < 0 || key >= groups) {
      throw new IndexOutOfBoundsException(
          "Row %s has the group key %s, outside [0, %s)".formatted(row, key, groups));
    }
    return key;
  }
}
