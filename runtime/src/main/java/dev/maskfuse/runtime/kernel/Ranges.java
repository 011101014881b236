package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.bits.Words;

/**
 * The rows {@code [lo, hi)} as an operand that needs no memory. A range with {@code lo >= hi} is
 * empty.
 */
public final class Ranges {
  private Ranges() {}

  /** Returns the number of rows, for {@code lo <= hi}. */
  public static long count(long lo, long hi) {
    return hi - lo;
  }

  /** Returns the children of a block that the range touches. */
  public static long may(long lo, long hi, long start, int shift) {
    if (covers(lo, hi, start, shift)) {
      return -1L;
    }
    return lo >= hi
        ? 0
        : bits(Words.firstTouched(lo - start, shift), Words.lastTouched(hi - start, shift) + 1);
  }

  /** Returns the children of a block that lie wholly in the range. */
  public static long must(long lo, long hi, long start, int shift) {
    if (covers(lo, hi, start, shift)) {
      return -1L;
    }
    return bits(((lo - start - 1) >> shift) + 1, (hi - start) >> shift);
  }

  /** Returns those of some children that lie wholly in the range: quickly, if there are none. */
  public static long inside(long children, long lo, long hi, long start, int shift) {
    return children == 0 ? 0 : children & must(lo, hi, start, shift);
  }

  /** Returns the range's word for the 64 rows from {@code row}. */
  public static long word(long lo, long hi, long row) {
    return must(lo, hi, row, 0);
  }

  /** Returns the tiles of a span in which every word of the range is the same. */
  public static long flat(long lo, long hi, long start) {
    return must(lo, hi, start, Blocks.SPAN) | ~may(lo, hi, start, Blocks.SPAN);
  }

  /** Returns the tiles of a span that have the same words as its {@linkplain #flat flat} tile i. */
  public static long alike(long lo, long hi, long start, int i) {
    long must = must(lo, hi, start, Blocks.SPAN);
    return (must >>> i & 1) != 0 ? must : ~may(lo, hi, start, Blocks.SPAN);
  }

  private static boolean covers(long lo, long hi, long start, int shift) {
    return lo <= start && start + (64L << shift) <= hi;
  }

  /** Returns the bits {@code [from, to)}, clipped to a word. */
  private static long bits(long from, long to) {
    return below(to) & ~below(from);
  }

  private static long below(long n) {
    return n <= 0 ? 0 : n >= 64 ? -1L : (1L << n) - 1;
  }
}
