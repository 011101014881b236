package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/** Operations on flat arrays of words, in which row r is bit r % 64 of word r / 64. */
@SuppressWarnings("MutablePublicArray") // Shared between layers, unexported, and never written.
public final class Words {
  /** A span of each uniform word, and one more. */
  public static final long[] ZEROS = new long[1 + 64 * 64];

  public static final long[] ONES = new long[1 + 64 * 64];

  static {
    Arrays.fill(ONES, -1L);
  }

  private static final boolean COUNTS_VECTORS = Runtime.version().feature() >= 21;

  private Words() {}

  /** Returns the number of words that hold {@code length} rows. */
  public static int needed(long length) {
    return (int) ((length + 63) >>> 6);
  }

  /** Returns the index of the first unit of {@code 1 << shift} rows that a range touches. */
  public static long firstTouched(long lo, int shift) {
    return lo >> shift;
  }

  /** Returns the index of the last such unit that a range touches, if it is not empty. */
  public static long lastTouched(long hi, int shift) {
    return (hi - 1) >> shift;
  }

  /** Returns the set bits of {@code words[from, to)}. */
  public static long count(long[] words, int from, int to) {
    long count = 0;
    // An int accumulator makes the faster loop, so take as many words as cannot overflow it.
    for (int i = from; i < to; i += 1 << 24) {
      count += countFew(words, i, Math.min(to, i + (1 << 24)));
    }
    return count;
  }

  /** The same for fewer than 2<sup>25</sup> words. */
  public static int countFew(long[] words, int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      count += Long.bitCount(words[i]);
    }
    return count;
  }

  /**
   * The same for many words. Before JDK 21 the JIT compiler has no vector count, and four sums
   * halve the time.
   */
  public static int countMany(long[] words, int from, int to) {
    return COUNTS_VECTORS ? countFew(words, from, to) : countCommon(words, words, from, to);
  }

  /** Returns the bits that are set in both arrays, among as many words. */
  public static int countCommon(long[] left, long[] right, int from, int to) {
    int first = 0;
    int second = 0;
    int third = 0;
    int fourth = 0;
    int i = from;
    for (; !COUNTS_VECTORS && i < to - 3; i += 4) {
      first += Long.bitCount(left[i] & right[i]);
      second += Long.bitCount(left[i + 1] & right[i + 1]);
      third += Long.bitCount(left[i + 2] & right[i + 2]);
      fourth += Long.bitCount(left[i + 3] & right[i + 3]);
    }
    for (; i < to; i++) {
      first += Long.bitCount(left[i] & right[i]);
    }
    return first + second + third + fourth;
  }

  /** Returns the members of {@code [lo, hi)}, reading only the words that it touches. */
  public static long countRange(long[] words, long lo, long hi) {
    if (lo == hi) {
      return 0;
    }
    int first = (int) firstTouched(lo, Blocks.TILE);
    int last = (int) lastTouched(hi, Blocks.TILE);
    long head = words[first] & (-1L << lo);
    if (first == last) {
      return Long.bitCount(head & (-1L >>> -hi));
    }
    return Long.bitCount(head)
        + count(words, first + 1, last)
        + Long.bitCount(words[last] & (-1L >>> -hi));
  }

  /** Returns whether {@code [lo, hi)} has a member, reading no further than the first. */
  public static boolean anyInRange(long[] words, long lo, long hi) {
    if (lo == hi) {
      return false;
    }
    int i = (int) firstTouched(lo, Blocks.TILE);
    int last = (int) lastTouched(hi, Blocks.TILE);
    long word = words[i] & (-1L << lo);
    while (i < last) {
      if (word != 0) {
        return true;
      }
      word = words[++i];
    }
    return (word & (-1L >>> -hi)) != 0;
  }

  /** Sets {@code words[at + i]} to one value, for each bit i of a set. */
  public static void fill(long[] words, int at, long set, long value) {
    for (; set != 0; set &= set - 1) {
      words[at + Long.numberOfTrailingZeros(set)] = value;
    }
  }

  /** Writes a tile's open words, which follow one another, and its full ones over 64 zeros. */
  public static void spread(long[] source, int from, long open, long full, long[] tile, int at) {
    if (open == -1L) {
      System.arraycopy(source, from, tile, at, 64);
      return;
    }
    fill(tile, at, full, -1L);
    for (; open != 0; open &= open - 1) {
      tile[at + Long.numberOfTrailingZeros(open)] = source[from++];
    }
  }

  /** Returns the position of the set bit that has {@code k} set bits below it. */
  public static int select(long word, int k) {
    int position = 0;
    for (int step = 32; step > 0; step >>= 1) {
      position += Long.bitCount(word & ((1L << (position + step)) - 1)) <= k ? step : 0;
    }
    return position;
  }
}
