package dev.maskfuse.runtime;

/**
 * A column of numbers, of which some may be null. Safe to share between threads. Lanes of values
 * compare by identity.
 *
 * <p>A <em>resident</em> lane, made by {@code of}, owns its memory. It compresses each zone of
 * 65,536 rows in the way that suits it, and knows the least and the greatest value of each 4,096,
 * so that predicates pass over the rows that those decide. A lane made by {@code wrap} borrows the
 * caller's memory, which it never changes and of which it caches nothing: the values may change
 * between calls, but not during one. A <em>mapped</em> lane, from a {@link
 * dev.maskfuse.runtime.format.SegmentFile}, is laid out as a resident one is. A <em>computed</em>
 * lane, from arithmetic on others, works out its values whenever they are read.
 */
public sealed interface ValueLane extends Lane permits IntegerLane, DoubleLane {
  /** Returns the number of rows. */
  @Override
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
  @Override
  boolean isNull(long row);

  /** Returns an estimate of the heap that this lane keeps alive, borrowed arrays included. */
  long sizeInBytes();
}
