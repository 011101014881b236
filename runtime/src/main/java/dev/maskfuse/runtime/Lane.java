package dev.maskfuse.runtime;

/** A column of one value for each row, of which some may be null. Safe to share between threads. */
public sealed interface Lane permits ValueLane, StringLane, BoolLane {
  /** Returns the number of rows. */
  long length();

  /**
   * Returns whether a row is null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  boolean isNull(long row);

  /**
   * Returns the rows {@code [start, end)}, numbered from 0 and with their nulls. For numbers and
   * strings that is a resident copy.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= start <= end <= length()}
   */
  Lane slice(long start, long end);

  /**
   * Returns the rows that are members of {@code kept} likewise.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  Lane filter(Plane kept);
}
