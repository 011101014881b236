package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.internal.combine.GroupOutputs;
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
    GroupOutputs.check(sums, sumsName, counts, countsName);
    clear(sums, sumsName);
    clear(counts, countsName);
  }

  /** Counts each row under its key. The name is that of the keys. */
  public static void count(IntLane keys, String name, long[] counts, long row, long word) {
    for (; word != 0; word &= word - 1) {
      counts[key(keys, name, row + Long.numberOfTrailingZeros(word), counts.length)]++;
    }
  }

  /** Does the same for keys called {@code keys}. */
  public static void count(IntLane keys, long[] counts, long row, long word) {
    count(keys, "keys", counts, row, word);
  }

  /** Adds each row's value under its key. The name is that of the keys. */
  public static void sum(
      IntLane keys, String name, IntLane values, long[] sums, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      sums[key(keys, name, member, sums.length)] += ((IntColumn) values).value(member);
    }
  }

  /** Does the same for keys called {@code keys}. */
  public static void sum(IntLane keys, IntLane values, long[] sums, long row, long word) {
    sum(keys, "keys", values, sums, row, word);
  }

  /** Adds each row's value under its key, and counts it there. The name is that of the keys. */
  public static void sum(
      IntLane keys, String name, IntLane values, long[] sums, long[] counts, long row, long word) {
    sum(keys, name, values, sums, row, word);
    count(keys, name, counts, row, word);
  }

  /** Does the same for keys called {@code keys}. */
  public static void sum(
      IntLane keys, IntLane values, long[] sums, long[] counts, long row, long word) {
    sum(keys, "keys", values, sums, counts, row, word);
  }

  private static int key(IntLane keys, String name, long row, int groups) {
    int key = ((IntColumn) keys).value(row);
    if (key < 0 || key >= groups) {
      throw new IndexOutOfBoundsException(
          "Row %s has the group key %s in %s, outside [0, %s)".formatted(row, key, name, groups));
    }
    return key;
  }
}
