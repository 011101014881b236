package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.LongBuffer;

/** Writes only the picked words of a union of spans, one after another. */
final class Gather extends TileSink {
  private final Slots slots;
  private final Schedule schedule;
  private final long[] picks;
  private final int[] firsts;

  private long tiles;
  private long full;
  private boolean cleared;

  Gather(Slots slots, Schedule schedule) {
    super(Order.ANY_TILES);
    this.slots = slots;
    this.schedule = schedule;
    picks = schedule.words;
    firsts = schedule.firsts;
  }

  /** Starts on a batch. */
  void start(long row, long batch) {
    start = row;
    tiles = batch;
    full = 0;
    cleared = false;
  }

  /** Adds a span to the union. */
  void add(Node span) {
    full |= span.must & tiles;
    if ((span.open() & tiles & ~full) != 0) {
      span.send(tiles & ~full, this);
    }
  }

  /** Returns the union's words, and starts another union in the next array. */
  long[] finish() {
    long[] union = full == tiles ? Words.ONES : full == 0 && !cleared ? Words.ZEROS : target();
    for (long rest = full == tiles ? 0 : full; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      System.arraycopy(Words.ONES, 0, union, firsts[i], Long.bitCount(picks[i]));
    }
    full = 0;
    cleared = false;
    slots.advance();
    return union;
  }

  private long[] target() {
    long[] target = slots.current(schedule.size());
    if (!cleared) {
      System.arraycopy(Words.ZEROS, 0, target, 0, schedule.size());
      cleared = true;
    }
    return target;
  }

  /** Returns the index of a picked word, whose number is taken modulo 64. */
  private int index(int tile, int word) {
    return firsts[tile] + Long.bitCount(picks[tile] & ((1L << word) - 1));
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    long[] target = target();
    for (int at = from; at < to; at++) {
      int value = values[at];
      int tile = Entries.TILES * chunk + (value >>> Blocks.SPAN);
      if (Blocks.has(picks[tile], value >>> Blocks.TILE)) {
        target[index(tile, value >>> Blocks.TILE)] |= 1L << value;
      }
    }
  }

  @Override
  public void runs(int chunk, char[] runs, int from, int to) {
    long[] target = target();
    for (int at = from; at < to; at += 2) {
      int first = Entries.ROWS * chunk + runs[at];
      int last = first + runs[at + 1];
      for (; (first ^ last) >>> Blocks.SPAN != 0; first = (first | 4095) + 1) {
        run(target, first, first | 4095);
      }
      run(target, first, last);
    }
  }

  /** Adds a run that lies within a tile. */
  private void run(long[] target, int first, int last) {
    int tile = first >>> Blocks.SPAN;
    long hits = picks[tile] & Entries.touched(first >>> Blocks.TILE, last >>> Blocks.TILE);
    for (; hits != 0; hits &= hits - 1) {
      int i = Long.numberOfTrailingZeros(hits);
      int row = (first & -4096) + 64 * i;
      target[index(tile, i)] |= (-1L << Math.max(first, row)) & (-1L >>> ~Math.min(last, row + 63));
    }
  }

  @Override
  public void words(int tile, int count, long[] words, int from) {
    long[] target = target();
    for (int end = tile + count; tile < end; tile++, from += 64) {
      int at = firsts[tile];
      for (long rest = picks[tile]; rest != 0; rest &= rest - 1) {
        target[at++] |= words[from + Long.numberOfTrailingZeros(rest)];
      }
    }
  }

  @Override
  public void words(int tile, int count, LongBuffer words, int from) {
    long[] target = target();
    for (int end = tile + count; tile < end; tile++, from += 64) {
      int at = firsts[tile];
      for (long rest = picks[tile]; rest != 0; rest &= rest - 1) {
        target[at++] |= words.get(from + Long.numberOfTrailingZeros(rest));
      }
    }
  }

  @Override
  public void coded(CodedSpan span, long some) {
    long[] target = target();
    for (; some != 0; some &= some - 1) {
      int tile = Long.numberOfTrailingZeros(some);
      int rank = span.rank(tile);
      long picked = picks[tile];
      long open = span.openWords(rank);
      int first = firsts[tile];
      int codes = span.firstCode(rank);
      for (long hits = picked & open; hits != 0; hits &= hits - 1) {
        long below = ~hits & (hits - 1);
        target[first + Long.bitCount(picked & below)] |=
            span.decode(codes + Long.bitCount(open & below));
      }
      for (long hits = picked & span.fullWords(rank); hits != 0; hits &= hits - 1) {
        target[first + Long.bitCount(picked & ~hits & (hits - 1))] = -1L;
      }
    }
  }
}
