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
}
