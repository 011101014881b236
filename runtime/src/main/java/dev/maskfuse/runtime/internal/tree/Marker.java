package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import java.util.Arrays;

/** Summarises the words of some tiles of a union of spans, laid out for {@link Marks}. */
public final class Marker extends TileSink {
  private static final int SIZE = 2 * 64;
  private static final long[] UNKNOWN = new long[SIZE];

  static {
    Arrays.setAll(UNKNOWN, i -> i % 2 - 1);
  }

  private final Slots slots;
  private long tiles;

  /** The tiles that are full, and those that are or of which any word may be. */
  private long full;

  private long unknown;
  private boolean cleared;

  /** Writes to the current one of some arrays. */
  public Marker(Slots slots) {
    super(Order.ANY_TILES);
    this.slots = slots;
  }

  /** Starts on some tiles of the span that starts at a row. */
  public void start(long row, long wanted) {
    start = row;
    tiles = wanted;
    full = 0;
    unknown = 0;
    cleared = false;
  }

  /** Adds a span to the union. */
  public void add(Node span) {
    full |= span.must & tiles;
    unknown |= full;
    long open = span.open() & tiles & ~unknown;
    if (open != 0) {
      long known = open & span.markable();
      unknown |= open & ~known;
      if (known != 0) {
        span.mark(known, this);
      }
    }
  }

  /** Returns the union's marks, and starts another union in the next array. */
  public long[] finish() {
    long[] marks;
    if (full == tiles) {
      marks = Words.ONES;
    } else if (!cleared && full == 0 && (unknown == 0 || unknown == tiles)) {
      marks = unknown == 0 ? Words.ZEROS : UNKNOWN;
    } else {
      marks = target();
      for (long rest = unknown; rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        marks[2 * i] = -1L;
        marks[2 * i + 1] |= -(full >>> i & 1);
      }
    }
    start(start, tiles);
    slots.advance();
    return marks;
  }

  long[] target() {
    long[] marks = slots.current(SIZE);
    if (!cleared) {
      int from = 2 * Long.numberOfTrailingZeros(tiles);
      System.arraycopy(
          Words.ZEROS, 0, marks, from, SIZE - 2 * Long.numberOfLeadingZeros(tiles) - from);
      cleared = true;
    }
    return marks;
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    long[] marks = target();
    int first = 2 * Entries.TILES * chunk;
    for (int at = from; at < to; at++) {
      marks[first + 2 * (values[at] >>> Blocks.SPAN)] |= 1L << (values[at] >>> Blocks.TILE);
    }
  }

  @Override
  public void runs(int chunk, char[] runs, int from, int to) {
    long[] marks = target();
    for (int at = from; at < to; at += 2) {
      int first = Entries.ROWS * chunk + runs[at];
      int last = first + runs[at + 1];
      for (; (first ^ last) >>> Blocks.SPAN != 0; first = (first | 4095) + 1) {
        run(marks, first, first | 4095);
      }
      run(marks, first, last);
    }
  }

  /** Marks a run that lies within a tile. */
  private static void run(long[] marks, int first, int last) {
    int at = 2 * (first >>> Blocks.SPAN);
    long touched = Entries.touched(first >>> Blocks.TILE, last >>> Blocks.TILE);
    marks[at] |= touched;
    marks[at + 1] |= touched & (touched << 1) & (touched >>> 1);
  }

  @Override
  public void words(int tile, int count, long[] source, int from) {
    unknown |= tiles & Entries.touched(tile, tile + count - 1);
  }

  @Override
  public void coded(CodedSpan span, long some) {
    span.mark(some, this);
  }
}
