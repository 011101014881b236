package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/** Cuts the open tiles of a span into windows, and those into batches of words. */
public final class Schedule {
  /** The words of a few arrays of this many tiles stay in a core's nearest cache. */
  private static final int MAX_TILES = 16;

  /** The tiles that all of a call's arrays may take together, beyond one each. */
  private static final int TILES_IN_ALL = 512;

  /** With this many picked words in a tile, taking all 64 is quicker; set by {@code TierBench}. */
  private static final int BUSY_WORDS = 20;

  /** How many windows go unmarked after one in which picking saved nothing. */
  private static final int UNMARKED_WINDOWS = 3;

  private static final char[] ALL_POSITIONS = new char[64 * 64];

  static {
    for (char i = 0; i < ALL_POSITIONS.length; i++) {
      ALL_POSITIONS[i] = i;
    }
  }

  private long lo;
  private long hi;
  private int maxTiles;

  /** The most tiles in the next window, and how many windows are still to go unmarked. */
  private int reach;

  private int unmarked;

  private long start;
  private long pending;

  private long window;
  private boolean picking;
  private boolean picked;

  /** The window's tiles that are in no batch yet, and those whose meeting words were picked. */
  private long remaining;

  private long meeting;

  /** By tile of the window, its picked words and its full ones. */
  private final long[] picks = new long[64];

  private final long[] fulls = new long[64];

  private long tiles;
  private boolean whole;
  private int size;
  private int fullRows;

  /** By tile, its words in a batch that is not whole, and the index of the first. */
  final long[] words = new long[64];

  final int[] firsts = new int[64];

  /** The tiles for which {@link #words} is not zero. */
  private long laidOut;

  private final char[] positions = new char[64 * MAX_TILES];
  private boolean located;

  /** Returns the first {@code n} of some tiles, or all of them if there are no more. */
  public static long firstTiles(long tiles, int n) {
    return Long.bitCount(tiles) <= n ? tiles : tiles & ((1L << Words.select(tiles, n)) - 1);
  }

  /** Starts a call. */
  public void open(long lo, long hi, boolean searches) {
    this.lo = lo;
    this.hi = hi;
    maxTiles = MAX_TILES;
    reach = searches ? 1 : MAX_TILES;
    unmarked = 0;
  }

  /** Bounds the memory of so many arrays. */
  public void expectArrays(int arrays) {
    maxTiles = Math.min(maxTiles, 1 + TILES_IN_ALL / Math.max(1, arrays));
  }

  /** Starts on some tiles of a span. */
  public void start(long openTiles, long row) {
    pending = openTiles;
    start = row;
  }

  /** Returns the first row of the span. */
  public long start() {
    return start;
  }

  public long lo() {
    return lo;
  }

  public long hi() {
    return hi;
  }

  /** Moves to the next window, if there is one. */
  public boolean nextWindow() {
    if (pending == 0) {
      return false;
    }
    window = firstTiles(pending, reach);
    pending &= ~window;
    reach = Math.min(64, reach + 3 * Long.bitCount(window));
    remaining = window;
    meeting = 0;
    picking = false;
    picked = false;
    unmarked = Math.max(-1, unmarked - 1);
    return true;
  }

  /** Returns the window's tiles, or none if it goes unmarked. */
  public long worthMarking() {
    return unmarked < 0 ? window : 0;
  }

  /** Returns the same, and awaits a pick for each. */
  public long startPicking() {
    picking = unmarked < 0;
    remaining = picking ? 0 : window;
    return worthMarking();
  }

  /** Takes the words of a tile that must be computed, and those that are known to be full. */
  public void pick(int tile, long open, long full) {
    picks[tile] = open;
    fulls[tile] = full;
    long any = open | full;
    remaining |= (any | -any) >>> 63 << tile;
  }

  /** Does the same for a tile that must be in a batch even if it has no rows. */
  public void pickAndKeep(int tile, long open, long full) {
    pick(tile, open, full);
    remaining |= 1L << tile;
  }

  /** Takes the words of a tile in which planes meet. */
  public void pickMeeting(int tile, long met) {
    pick(tile, met, 0);
    meeting |= 1L << tile;
  }

  /** Moves to the window's next batch, if there is one. */
  public boolean next() {
    if (remaining == 0) {
      return false;
    }
    boolean isFirst = picking;
    if (isFirst) {
      picking = false;
      picked = true;
      clipPicks();
    }
    tiles = firstTiles(remaining, maxTiles);
    size = 64 * Long.bitCount(tiles);
    fullRows = 0;
    located = false;
    whole = !picked || isBusy(tiles);
    if (!whole) {
      layOut();
    } else if (isFirst && 4 * Long.bitCount(remaining) > 3 * Long.bitCount(window)) {
      unmarked = UNMARKED_WINDOWS;
    }
    remaining &= ~tiles;
    return true;
  }

  private void clipPicks() {
    for (long rest = remaining & ~Ranges.must(lo, hi, start, Blocks.SPAN);
        rest != 0;
        rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, Blocks.SPAN, i);
      long inside = Ranges.must(lo, hi, row, Blocks.TILE);
      picks[i] = (picks[i] | (fulls[i] & ~inside)) & Ranges.may(lo, hi, row, Blocks.TILE);
      fulls[i] &= inside;
    }
  }

  private boolean isBusy(long some) {
    int count = 0;
    for (long rest = some; rest != 0; rest &= rest - 1) {
      count += Long.bitCount(picks[Long.numberOfTrailingZeros(rest)]);
    }
    return count >= BUSY_WORDS * Long.bitCount(some);
  }

  /** Takes as many tiles as there is room for the picked words of. */
  private void layOut() {
    Words.fill(words, 0, laidOut, 0);
    int count = 0;
    int full = 0;
    long rest = remaining;
    for (; rest != 0 && count <= 64 * (maxTiles - 1); rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      words[i] = picks[i];
      firsts[i] = count;
      count += Long.bitCount(picks[i]);
      full += Long.bitCount(fulls[i]);
    }
    tiles = remaining & ~rest;
    laidOut = tiles;
    size = count;
    fullRows = 64 * full;
  }

  /** Returns the batch's tiles. */
  public long tiles() {
    return tiles;
  }

  /** Returns whether the batch has all 64 words of each. */
  public boolean isWhole() {
    return whole;
  }

  /** Returns the number of its words. */
  public int size() {
    return size;
  }

  /** Returns its words in one of its tiles. */
  public long words(int tile) {
    return whole ? -1L : words[tile];
  }

  /** Returns the words of one of its tiles that it leaves out because they are full. */
  public long fullWords(int tile) {
    return whole ? 0 : fulls[tile];
  }

  /** Returns the rows of all such words. */
  public int fullRows() {
    return fullRows;
  }

  /** Returns the tiles of which it has only the words where planes meet. */
  public long meeting() {
    return whole ? 0 : meeting;
  }

  /** Returns the set bits of a batch that is not whole, in some of its tiles. */
  public int count(long[] batch, long some) {
    int count = Words.countFew(batch, 0, size);
    for (long rest = tiles & ~some; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      count -= Words.countFew(batch, firsts[i], firsts[i] + Long.bitCount(words[i]));
    }
    return count;
  }

  /** Returns the index in the span of one of its words. */
  public int position(int i) {
    if (!located) {
      locate();
    }
    return positions[i];
  }

  /** Returns the first row of one of its words. */
  public long row(int i) {
    return start + 64L * position(i);
  }

  private void locate() {
    int at = 0;
    for (long rest = tiles; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      if (whole) {
        System.arraycopy(ALL_POSITIONS, 64 * i, positions, at, 64);
        at += 64;
      } else {
        for (long some = words[i]; some != 0; some &= some - 1) {
          positions[at++] = (char) (64 * i + Long.numberOfTrailingZeros(some));
        }
      }
    }
    located = true;
  }

  /** Returns whether all its tiles lie within a range. */
  public boolean liesWithin(long from, long to) {
    return (tiles & ~Ranges.must(from, to, start, Blocks.SPAN)) == 0;
  }

  /** Copies a batch's words, with zeros in place of the rows outside a range. */
  public void copyWithin(long[] source, long from, long to, long[] target) {
    System.arraycopy(source, 0, target, 0, size);
    int first = wordsBelow(from & -64);
    Arrays.fill(target, 0, first, 0);
    if (wordsBelow((from & -64) + 64) > first) {
      target[first] &= -1L << from;
    }
    int end = wordsBelow(to & -64);
    if (wordsBelow((to & -64) + 64) > end) {
      target[end++] &= (1L << to) - 1;
    }
    Arrays.fill(target, end, size, 0);
  }

  /** Returns how many of its words start below a multiple of 64. */
  public int wordsBelow(long row) {
    long later = tiles & ~Ranges.must(start, row, start, Blocks.SPAN);
    if (later == 0) {
      return size;
    }
    int i = Long.numberOfTrailingZeros(later);
    long before = Ranges.must(start, row, Blocks.childStart(start, Blocks.SPAN, i), Blocks.TILE);
    return (whole ? 64 * Long.bitCount(tiles & ~later) : firsts[i])
        + Long.bitCount(words(i) & before);
  }
}
