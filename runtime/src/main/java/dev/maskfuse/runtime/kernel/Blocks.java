package dev.maskfuse.runtime.kernel;

/** Arithmetic on the tree of blocks. */
public final class Blocks {
  /** The shift of a block whose children are words of 64 rows. */
  public static final int TILE = 6;

  /** The shift of a block whose children are tiles of 4,096 rows. */
  public static final int SPAN = 12;

  /** The shift of a block whose children are spans of 262,144 rows. */
  public static final int GROUP = 18;

  /** How much the shift falls from a block to its children. */
  public static final int STEP = 6;

  private Blocks() {}

  /**
   * Returns the shift of the one block that covers {@code length} rows: at least {@link #GROUP}.
   */
  public static int rootShift(long length) {
    return length <= 1L << 24 ? GROUP : length <= 1L << 30 ? 24 : 30;
  }

  /** Returns the first row of child {@code i}. */
  public static long childStart(long start, int shift, int i) {
    return start + ((long) i << shift);
  }

  /** Returns the number of rows in a set of children. */
  public static long rows(long children, int shift) {
    return (long) Long.bitCount(children) << shift;
  }

  /** Returns whether child {@code i} is in the set. */
  public static boolean has(long children, int i) {
    return (children >>> i & 1) != 0;
  }

  /** Returns how many consecutive children, from child {@code i} on, are in the set. */
  public static int stretch(long children, int i) {
    return Long.numberOfTrailingZeros(~(children >>> i));
  }

  /** Returns the children of a set that run on from its member {@code i} without a gap. */
  public static long run(long children, int i) {
    return children & ~(children + (1L << i));
  }

  /** Returns the children of a set that run on from its first without a gap. */
  public static long firstRun(long children) {
    return children & ~(children + Long.lowestOneBit(children));
  }

  /** Returns those of {@link #firstRun} that lie in the same quarter of the block as the first. */
  public static long firstStretch(long children) {
    return firstRun(children) & (0xFFFFL << (Long.numberOfTrailingZeros(children) & -16));
  }

  /** Returns the members of a set that come before the first that is not among some others. */
  public static long leading(long children, long among) {
    long other = children & ~among;
    return children & ~other & (other - 1);
  }

  /** Returns the set without the children below {@code end}, for {@code 1 <= end <= 64}. */
  public static long from(long children, int end) {
    return children & (-2L << (end - 1));
  }

  /**
   * Returns an offset or a number of words as it is, in a way that shows the JIT compiler that a
   * sum of two cannot overflow.
   */
  public static int bounded(int words) {
    return words & ((1 << 29) - 1);
  }
}
