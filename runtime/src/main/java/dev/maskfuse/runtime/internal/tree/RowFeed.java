package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Reads the members of blocks within some bounds, in ascending order, as runs and words. */
public abstract class RowFeed extends TileSink {
  private final long lo;
  private final long hi;

  protected RowFeed(long lo, long hi) {
    super(Order.ASCENDING);
    this.lo = lo;
    this.hi = hi;
  }

  /** Takes rows as {@link RowSink#addRun} does. */
  protected abstract void addRun(long from, long to);

  /** Takes rows as {@link RowSink#addWord} does. */
  protected abstract void addWord(long row, long word);

  /** Reads some children of the block that starts at a row. */
  public final void read(Node node, long children, long first, int shift) {
    long rest = children & node.may & Ranges.may(lo, hi, first, shift);
    long full = rest & node.must;
    while (rest != 0) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(first, shift, i);
      long taken = 1L << i;
      if (Blocks.has(full, i)) {
        taken = Blocks.run(full, i);
        clipRun(row, row + Blocks.rows(taken, shift));
      } else if (shift == Blocks.SPAN) {
        taken = Blocks.leading(rest, ~full);
        start = first;
        node.send(
            taken | (~node.may & Entries.touched(i, 63 - Long.numberOfLeadingZeros(taken))), this);
      } else {
        read(node.child(i), -1L, row, shift - Blocks.STEP);
      }
      rest &= ~taken;
    }
  }

  private void clipRun(long from, long to) {
    if (from < hi && lo < to) {
      addRun(Math.max(lo, from), Math.min(hi, to));
    }
  }

  private void clipWord(long row, long word) {
    long inside = word & Ranges.word(lo, hi, row);
    if (inside != 0) {
      addWord(row, inside);
    }
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    long base = start + (long) Entries.ROWS * chunk;
    for (int at = from; at < to; ) {
      int first = values[at] & -64;
      long word = 0;
      for (; at < to && values[at] < first + 64; at++) {
        word |= 1L << values[at];
      }
      clipWord(base + first, word);
    }
  }

  @Override
  public final void runs(int chunk, char[] runs, int from, int to) {
    long base = start + (long) Entries.ROWS * chunk;
    for (int at = from; at < to; at += 2) {
      clipRun(base + runs[at], base + runs[at] + runs[at + 1] + 1);
    }
  }

  @Override
  public void words(int tile, int count, long[] source, int from) {
    long base = Blocks.childStart(start, Blocks.SPAN, tile);
    int end = Math.min(64 * count, Words.needed(hi - base));
    for (int i = WordOutput.index(Math.max(0, lo - base)); i < end; ) {
      long word = source[from + i];
      int first = i++;
      if (word != 0 && word != -1L) {
        clipWord(base + 64L * first, word);
        continue;
      }
      while (i < end && source[from + i] == word) {
        i++;
      }
      if (word != 0) {
        clipRun(base + 64L * first, base + 64L * i);
      }
    }
  }

  @Override
  public void coded(CodedSpan span, long tiles) {
    for (; tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      long base = Blocks.childStart(start, Blocks.SPAN, tile);
      int rank = span.rank(tile);
      long open = span.openWords(rank);
      long full = span.fullWords(rank);
      long rest = (open | full) & Ranges.may(lo, hi, base, Blocks.TILE);
      int code = span.firstCode(rank) + Long.bitCount(open & ~rest & (rest - 1));
      while (rest != 0) {
        int i = Long.numberOfTrailingZeros(rest);
        long row = base + 64L * i;
        if (Blocks.has(full, i)) {
          clipRun(row, row + 64L * Blocks.stretch(full, i));
          rest &= ~Blocks.run(full, i);
        } else {
          clipWord(row, span.decode(code++));
          rest &= rest - 1;
        }
      }
    }
  }
}
