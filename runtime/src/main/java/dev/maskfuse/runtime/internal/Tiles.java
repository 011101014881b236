package dev.maskfuse.runtime.internal;

/**
 * The layout of a tile's header: three consecutive longs, of which the first two are its summaries.
 *
 * <p>The third, the link, holds from its top: 32 bits of running count, 31 bits for the index of
 * the tile's first word, and a flag for a flat tile, which stores all 64 words. Any other tile
 * stores only its open words, so a word is found by its rank among them. The running count is the
 * sum, modulo 2<sup>32</sup>, of the members of this tile and of all before it in the array, so the
 * members of consecutive tiles are one subtraction.
 *
 * <p>The low half of a tile's handle is the index of its header. The high half is added to the
 * index of its first word, which lets one header stand for many tiles.
 */
final class Tiles {
  static final int MAY = 0;
  static final int MUST = 1;
  static final int LINK = 2;
  static final int SIZE = 3;

  /** Every array of headers starts with those of an empty tile and a full one. */
  static final int EMPTY = 0;

  static final int FULL = SIZE;

  /** The index of the first header of an operand's own. */
  static final int OWN = 2 * SIZE;

  private Tiles() {}

  /** Returns an array of {@code size} longs that starts with the two uniform tiles. */
  static long[] allocate(int size) {
    long[] headers = new long[size];
    // A read of an unstored word may load the long before the first word, and discards it.
    headers[EMPTY + LINK] = link(0, 1, false);
    headers[FULL + MAY] = -1L;
    headers[FULL + MUST] = -1L;
    headers[FULL + LINK] = link(0, 1, false);
    return headers;
  }

  static long link(int runningCount, int firstWord, boolean flat) {
    return (long) runningCount << 32 | (long) firstWord << 1 | (flat ? 1 : 0);
  }

  /** Returns the members of the tiles whose headers are {@code headers[from, to)}. */
  static int members(long[] headers, int from, int to) {
    return (int) (headers[to - 1] >>> 32) - (int) (headers[from - 1] >>> 32);
  }
}
