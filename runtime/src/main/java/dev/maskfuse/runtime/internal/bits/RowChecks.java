package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.Plane;

/** Checks lengths, rows and runs. A bad one is an {@link IllegalArgumentException}. */
public final class RowChecks {
  private RowChecks() {}

  /** Returns a length, having checked that a plane can have it. */
  public static long checkLength(long length) {
    if (length < 0 || length > Plane.MAX_LENGTH) {
      throw new IllegalArgumentException(
          "Length %s is outside [0, %s]".formatted(length, Plane.MAX_LENGTH));
    }
    return length;
  }

  /** Checks that {@code [start, end)} is a run, perhaps empty, within a length. */
  public static void checkRun(long start, long end, long length) {
    if (start < 0 || start > end || end > length) {
      throw new IllegalArgumentException(
          "Run [%s, %s) breaks 0 <= start <= end <= %s".formatted(start, end, length));
    }
  }

  /** Checks that a row lies within a length. */
  public static void checkMember(long row, long length) {
    if (row < 0 || row >= length) {
      throw new IllegalArgumentException(
          "Row %s is outside [0, %s). The length is the table's number of rows."
              .formatted(row, length));
    }
  }
}
