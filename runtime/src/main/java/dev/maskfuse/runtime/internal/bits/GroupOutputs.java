package dev.maskfuse.runtime.internal.bits;

import java.util.Objects;

/** The outputs of a grouping that has both sums and counts. */
public final class GroupOutputs {
  private GroupOutputs() {}

  /**
   * Checks them.
   *
   * @throws NullPointerException naming the one that is null
   * @throws IllegalArgumentException if they differ in length or are one array
   */
  public static void check(long[] sums, String sumsName, long[] counts, String countsName) {
    checkLengths(
        Objects.requireNonNull(sums, sumsName).length,
        sumsName,
        counts,
        countsName,
        sums == counts);
  }

  /** Does the same for so many sums of any type. */
  public static void checkLengths(
      int groups, String sumsName, long[] counts, String countsName, boolean same) {
    if (Objects.requireNonNull(counts, countsName).length != groups || same) {
      throw new IllegalArgumentException(
          "%s and %s must be two arrays of one length, and have lengths %s and %s"
              .formatted(sumsName, countsName, groups, counts.length));
    }
  }
}
