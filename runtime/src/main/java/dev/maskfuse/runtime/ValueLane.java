package dev.maskfuse.runtime;

/**
 * A column of numbers, of which some may be null. It borrows the caller's memory, which it never
 * changes and of which it caches nothing: the values may change between calls, but not during one.
 * Safe to share between threads. Lanes of values compare by identity.
 */
public sealed interface ValueLane permits IntegerLane, DoubleLane {
  /** Returns the number of rows. */
  long length();

  /**
   * Returns a lane of the same memory in which the rows outside {@code valid} are null too. If this
   * lane has no validity yet, that takes constant time and shares the plane, so a wrapped one stays
   * borrowed.
   *
   * @throws IllegalArgumentException if the lengths differ
   */
  ValueLane withValidity(Plane valid);

  /**
   * Returns whether a row is null.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= row < length()}
   */
  boolean isNull(long row);
}
