package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.LongBuffer;
import java.util.Arrays;

/** Writes all 64 words of some tiles of a union of spans, one tile after another. */
public final class Scatter extends TileSink {
  /** From this many values on, neighbours are set in separate passes; see {@link #values}. */
  private static final int MANY_VALUES = 256;

  private final Slots slots;
  private final Slots copies = new Slots();
  private long tiles;
  private long full;

  /** The tiles whose words in the array are the union's so far. */
  private long written;

  /** Writes to the current one of some arrays. */
  public Scatter(Slots slots) {
    super(Order.OWN_TILES);
    this.slots = slots;
  }

  /** Returns some tiles of one span, in an array that the next such call overwrites. */
  public long[] read(Node span, long row, long wanted) {
    slots.moveTo(0);
    start(row, wanted);
    add(span);
    return finish();
  }

  /** Starts on some tiles of the span that starts at a row. */
  public void start(long row, long wanted) {
    start = row;
    tiles = wanted;
    full = 0;
    written = 0;
  }

  /** Adds a span to the union. */
  public void add(Node span) {
    full |= span.must & tiles;
    if ((span.open() & tiles & ~full) != 0) {
      span.send(tiles, this);
    }
  }

  /** Returns the union's words, and starts another union in the next array. */
  public long[] finish() {
    long[] union = full == tiles ? Words.ONES : (full | written) == 0 ? Words.ZEROS : null;
    if (union == null) {
      union = slots.current(64 * Long.bitCount(tiles));
      fill(union, tiles & ~written & ~full, Words.ZEROS);
      fill(union, full, Words.ONES);
    }
    start(start, tiles);
    slots.advance();
    return union;
  }

  private int index(int tile) {
    return 64 * Long.bitCount(tiles & ((1L << tile) - 1));
  }

  private void fill(long[] target, long some, long[] uniform) {
    while (some != 0) {
      long taken = Blocks.leading(tiles & (some | -some), some);
      System.arraycopy(
          uniform, 0, target, index(Long.numberOfTrailingZeros(some)), 64 * Long.bitCount(taken));
      some &= ~taken;
    }
  }

  /** Returns the array, with zeros in the tiles that have had no piece. */
  private long[] target() {
    long[] target = slots.current(64 * Long.bitCount(tiles));
    if (written != tiles) {
      fill(target, tiles & ~written, Words.ZEROS);
      written = tiles;
    }
    return target;
  }

  /** Returns what to add to the index of a word in its chunk, for a piece with some first row. */
  private int base(int chunk, int first) {
    int tile = first >>> Blocks.SPAN;
    return index(Entries.TILES * chunk + tile) - 64 * tile;
  }

  /** A value would wait for the one before it to be stored, if they were in one word. */
  @Override
  public void values(int chunk, char[] values, int from, int to) {
    long[] target = target();
    int base = base(chunk, values[from]);
    if (to - from < MANY_VALUES) {
      for (int at = from; at < to; at++) {
        target[base + (values[at] >>> Blocks.TILE)] |= 1L << values[at];
      }
      return;
    }
    for (int pass = 0; pass < 4; pass++) {
      for (int at = from + pass; at < to; at += 4) {
        target[base + (values[at] >>> Blocks.TILE)] |= 1L << values[at];
      }
    }
  }

  @Override
  public void runs(int chunk, char[] runs, int from, int to) {
    long[] target = target();
    int base = base(chunk, runs[from]);
    for (int at = from; at < to; at += 2) {
      int first = runs[at];
      int last = first + runs[at + 1];
      int i = base + (first >>> Blocks.TILE);
      int end = base + (last >>> Blocks.TILE);
      if (i == end) {
        target[i] |= Entries.touched(first, last);
      } else {
        target[i] |= -1L << first;
        target[end] |= -1L >>> ~last;
        if (end - i > 1) {
          System.arraycopy(Words.ONES, 0, target, i + 1, end - i - 1);
        }
      }
    }
  }

  @Override
  public void words(int tile, int count, long[] source, int from) {
    long own = Entries.touched(tile, tile + count - 1);
    long[] target = slots.current(64 * Long.bitCount(tiles));
    int first = index(tile);
    if ((written & own) == 0) {
      System.arraycopy(source, from, target, first, 64 * count);
    } else {
      fill(target, own & ~written, Words.ZEROS);
      or(source, from, target, first, 64 * count);
    }
    written |= own;
  }

  @Override
  public void words(int tile, int count, LongBuffer source, int from) {
    long own = Entries.touched(tile, tile + count - 1);
    int first = index(tile);
    if ((written & own) == 0) {
      source.get(from, slots.current(64 * Long.bitCount(tiles)), first, 64 * count);
      written |= own;
    } else {
      long[] aligned = copies.current(first + 64 * count);
      source.get(from, aligned, first, 64 * count);
      words(tile, count, aligned, first);
    }
  }

  /** JDK 17 vectorises only a loop in which both arrays have one index, which repays a copy. */
  private void or(long[] source, int from, long[] target, int first, int size) {
    int end = first + size;
    long[] aligned = source;
    if (from != first) {
      aligned = copies.current(end);
      System.arraycopy(source, from, aligned, first, size);
    }
    for (int i = first; i < end; i++) {
      target[i] |= aligned[i];
    }
  }

  @Override
  public void coded(CodedSpan span, long some) {
    long[] target = target();
    char[] codes = span.codes(some, this);
    long[] raw = span.rawWords(this);
    for (some &= ~full; some != 0; some &= some - 1) {
      int tile = Long.numberOfTrailingZeros(some);
      int rank = span.rank(tile);
      decode(span.openWords(rank), codes, span.firstCode(rank), raw, target, index(tile));
      Words.fill(target, index(tile), span.fullWords(rank), -1L);
    }
  }

  /** ORs a tile's open words into {@code target[at, at + 64)}. */
  private static void decode(
      long open, char[] codes, int first, long[] raw, long[] target, int at) {
    // The JIT compiler unrolls a counted loop, and leaves it without safepoints.
    for (int code = first, end = first + Long.bitCount(open); code < end; code++) {
      target[at + Long.numberOfTrailingZeros(open)] |= WordCodes.decode(codes[code], raw);
      open &= open - 1;
    }
  }

  @Override
  public long unfilled(long some) {
    long[] target = slots.current(64 * Long.bitCount(tiles));
    for (long rest = some & written & ~full; rest != 0; rest &= rest - 1) {
      int tile = Long.numberOfTrailingZeros(rest);
      int first = index(tile);
      full |= Arrays.equals(target, first, first + 64, Words.ONES, 0, 64) ? 1L << tile : 0;
    }
    return some & ~full;
  }
}
