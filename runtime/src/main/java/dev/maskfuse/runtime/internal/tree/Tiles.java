package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;

/**
 * The layout of a tile's header: three consecutive longs, of which the first two are its summaries.
 *
 * <p>The third, the link, holds from its top: 20 bits of running count, 12 bits for the members of
 * the first 32 words, 31 bits for the index of the tile's first word, and a flag for a flat tile,
 * which stores all 64 words. Any other tile stores only its open words, so a word is found by its
 * rank among them. The running count is the sum, modulo 2<sup>20</sup>, of the members of this tile
 * and of all before it in the array, so the members of consecutive tiles are one subtraction.
 *
 * <p>The low half of a tile's handle is the index of its header. The high half is added to the
 * index of its first word, which lets one header stand for many tiles.
 */
public final class Tiles {
  public static final int MAY = 0;
  public static final int MUST = 1;
  static final int LINK = 2;
  static final int SIZE = 3;

  /** Every array of headers starts with those of an empty tile and a full one. */
  public static final int EMPTY = 0;

  public static final int FULL = SIZE;

  /** The index of the first header of an operand's own. */
  public static final int OWN = 2 * SIZE;

  /** Headers of which the one at {@link #OWN} is for any tile that stores 64 unknown words. */
  public static final long[] BORROWED = allocate(OWN + SIZE);

  static {
    BORROWED[OWN + MAY] = -1L;
    BORROWED[OWN + LINK] = link(0, 0, 0, true);
  }

  private Tiles() {}

  /** Returns an array of {@code size} longs that starts with the two uniform tiles. */
  static long[] allocate(int size) {
    long[] headers = new long[size];
    // A read of an unstored word may load the long before the first word, and discards it.
    headers[EMPTY + LINK] = link(0, 0, 1, false);
    headers[FULL + MAY] = -1L;
    headers[FULL + MUST] = -1L;
    headers[FULL + LINK] = link(0, 0, 1, false);
    return headers;
  }

  static long link(int runningCount, int firstHalf, int firstWord, boolean flat) {
    return (long) runningCount << 44
        | (long) firstHalf << 32
        | (long) firstWord << 1
        | (flat ? 1 : 0);
  }

  static int runningCount(long link) {
    return (int) (link >>> 44);
  }

  /** Returns the members of a tile's first 32 words. */
  static int firstHalf(long link) {
    return (int) (link >>> 32) & 0xFFF;
  }

  /** Returns the members of the tiles of one span whose headers are {@code headers[from, to)}. */
  static int members(long[] headers, int from, int to) {
    return (runningCount(headers[to - 1]) - runningCount(headers[from - 1])) & 0xFFFFF;
  }

  /**
   * Returns the members below a row in its tile, whose header and words are in one array. Counts
   * words from the nearest point at which the count is stored: the start, the middle or the end.
   */
  static int rank(long[] data, int tile, long row) {
    long link = data[tile + LINK];
    int first = (int) link >>> 1;
    int i = (int) (row >>> Blocks.TILE) & 63;
    int anchor = (i + 16) & -32;
    int from = Math.min(i, anchor);
    int to = Math.max(i, anchor);
    long word;
    int between;
    if ((link & 1) != 0) {
      word = data[first + i];
      between = Words.countFew(data, first + from, first + to);
    } else {
      long must = data[tile + MUST];
      long stored = data[tile + MAY] & ~must;
      long words = Ranges.word(from, to, 0);
      int start = first + Long.bitCount(stored & ((1L << from) - 1));
      word = Block.word(data, first, stored, must, i);
      between =
          64 * Long.bitCount(must & words)
              + Words.countFew(data, start, start + Long.bitCount(stored & words));
    }
    // Without branches, because the row's place in its tile is unpredictable.
    int firstHalf = firstHalf(link) & -(anchor >> 5 & 1);
    int whole = members(data, tile, tile + SIZE) & -(anchor >> 6);
    int sign = (i - anchor) >> 31;
    return firstHalf + whole + ((between ^ sign) - sign) + Long.bitCount(word & ((1L << row) - 1));
  }
}
