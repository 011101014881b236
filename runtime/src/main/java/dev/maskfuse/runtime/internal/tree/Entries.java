package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;

/**
 * The members of a <em>chunk</em>, which is a quarter of a span, as a list in part of an array. As
 * in a Roaring container, the list is either ascending values, or runs that each take two chars: a
 * first value, and a length less one.
 */
public final class Entries {
  /** The bits of a row that lie within its chunk. */
  public static final int SHIFT = 16;

  /** The size of a chunk. */
  public static final int ROWS = 1 << SHIFT;

  public static final int TILES = 16;
  public static final int WORDS = 64 * TILES;

  /** Finding where a stretch of tiles starts and ends costs as much as reading this many chars. */
  private static final int SEARCH_COST = 32;

  private Entries() {}

  /** Returns the tiles of the chunk that holds a tile. */
  public static long chunkOf(int tile) {
    return 0xFFFFL << (tile & -TILES);
  }

  /** Returns the bits from one to another, both taken modulo 64. */
  public static long touched(int first, int last) {
    return (2L << last) - (1L << first);
  }

  /** Returns the tiles that a run touches, and 16 bits higher those that it fills. */
  public static int summary(int first, int last) {
    int full = (-1 << ((first + 4095) >>> Blocks.SPAN)) & ((1 << ((last + 1) >>> Blocks.SPAN)) - 1);
    return (int) touched(first >>> Blocks.SPAN, last >>> Blocks.SPAN) | full << TILES;
  }

  /** Returns the same for all of a list. */
  public static int summary(boolean runs, char[] list, int size) {
    int tiles = 0;
    for (int at = 0; at < size; ) {
      tiles |= summary(list[at], last(runs, list, at));
      at = runs ? at + 2 : endOfTile(list, at, size);
    }
    return tiles;
  }

  /** Sends the members of a list, which is not empty, that lie in some of its chunk's 16 tiles. */
  public static void send(
      int chunk, boolean runs, char[] list, int from, int to, int tiles, TileSink sink) {
    int present =
        (int)
            touched(
                list[from] >>> Blocks.SPAN, last(runs, list, to - (runs ? 2 : 1)) >>> Blocks.SPAN);
    int wanted = tiles & present;
    int stretches = Integer.bitCount(wanted & ~(wanted << 1));
    if (wanted == present
        || (sink.order == TileSink.Order.ANY_TILES && to - from <= SEARCH_COST * stretches)) {
      sendAll(chunk, runs, list, from, to, sink);
      return;
    }
    while (wanted != 0) {
      int first = Integer.numberOfTrailingZeros(wanted);
      int lo = first << Blocks.SPAN;
      int hi = (first + Blocks.stretch(wanted, first)) << Blocks.SPAN;
      from = search(runs, list, from, to, lo);
      int end = search(runs, list, from, to, hi);
      if (runs) {
        sendRuns(chunk, list, from, end < to && list[end] < hi ? end + 2 : end, lo, hi, sink);
      } else {
        sendAll(chunk, false, list, from, end, sink);
      }
      from = end;
      wanted &= wanted + (1 << first);
    }
  }

  static void sendAll(int chunk, boolean runs, char[] list, int from, int to, TileSink sink) {
    if (from < to && runs) {
      sink.runs(chunk, list, from, to);
    } else if (from < to) {
      sink.values(chunk, list, from, to);
    }
  }

  /** Sends runs that meet {@code [lo, hi)}, of which the first and the last may stick out. */
  private static void sendRuns(
      int chunk, char[] list, int from, int to, int lo, int hi, TileSink sink) {
    if (from < to && list[from] < lo) {
      sink.run(chunk, lo, Math.min(hi - 1, last(true, list, from)));
      from += 2;
    }
    boolean cut = from < to && last(true, list, to - 2) >= hi;
    sendAll(chunk, true, list, from, cut ? to - 2 : to, sink);
    if (cut) {
      sink.run(chunk, list[to - 2], hi - 1);
    }
  }

  private static int last(boolean runs, char[] list, int at) {
    return runs ? list[at] + list[at + 1] : list[at];
  }

  /** Returns the first entry that ends at or after a row. Its steps do not branch. */
  private static int search(boolean runs, char[] list, int from, int to, int row) {
    int scale = runs ? 1 : 0;
    if (from == to || last(runs, list, from) >= row) {
      return from;
    }
    if (last(runs, list, to - (1 << scale)) < row) {
      return to;
    }
    for (int size = (to - from) >>> scale; size > 1; size -= size >>> 1) {
      int half = size >>> 1 << scale;
      from += half & ((last(runs, list, from + half) - row) >> 31);
    }
    return from + (1 << scale);
  }

  /** Returns the index after the last value that is in the same tile as a first. */
  static int endOfTile(char[] values, int from, int to) {
    int limit = values[from] | 4095;
    int near = Math.min(to, from + 8);
    int end = from + 1;
    while (end < near && values[end] <= limit) {
      end++;
    }
    return end < near ? end : search(false, values, end, to, limit + 1);
  }

  /** Returns the members of a list in {@code [lo, hi)}. */
  public static int count(boolean runs, char[] list, int from, int to, int lo, int hi) {
    int first = search(runs, list, from, to, lo);
    if (!runs) {
      return search(false, list, first, to, hi) - first;
    }
    int count = 0;
    for (int at = first; at < to && list[at] < hi; at += 2) {
      count += Math.min(hi, last(true, list, at) + 1) - Math.max(lo, list[at]);
    }
    return count;
  }

  /** Returns the first member of a list in the tile of a span's row, from that row on, or -1. */
  static int nextInTile(boolean runs, char[] list, int from, int to, int row) {
    int own = row % ROWS;
    int at = search(runs, list, from, to, own);
    return at == to || list[at] > (own | 4095) ? -1 : row - own + Math.max(own, list[at]);
  }

  /** Returns the word of a list for the 64 rows from a multiple of 64. */
  static long word(boolean runs, char[] list, int from, int to, int row) {
    long word = 0;
    for (int at = search(runs, list, from, to, row);
        at < to && list[at] < row + 64;
        at += runs ? 2 : 1) {
      word |= touched(Math.max(row, list[at]), Math.min(row + 63, last(runs, list, at)));
    }
    return word;
  }
}
