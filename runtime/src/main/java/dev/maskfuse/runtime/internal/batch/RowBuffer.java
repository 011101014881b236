package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.RowFeed;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/**
 * Ascending rows as <em>entries</em>, each a first row and a word of the rows from there on. A
 * plane can write its members straight to it.
 */
public final class RowBuffer extends RowFeed {
  private static final int FEW_ROWS = 3;

  /** Two longs to an entry. */
  public long[] entries = new long[32];

  /** The longs in use. */
  public int size;

  private final long length;

  /** Takes rows below a length. */
  public RowBuffer(long length) {
    super(0, length);
    this.length = length;
  }

  private void reserve(int more) {
    if (entries.length - size < 2 * more) {
      entries = Arrays.copyOf(entries, Math.max(size + 2 * more, 2 * entries.length));
    }
  }

  @Override
  public void addWord(long row, long word) {
    reserve(1);
    entries[size++] = row;
    entries[size++] = word;
  }

  /**
   * Writes a word of few rows as an entry for each, there or not, so that a reader's branches are
   * predicted.
   */
  @Override
  public void coded(CodedSpan span, long tiles) {
    if (span.hasFullWords()) {
      super.coded(span, tiles);
      return;
    }
    for (; tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      long base = Blocks.childStart(start, Blocks.SPAN, tile);
      int rank = span.rank(tile);
      int code = span.firstCode(rank);
      reserve(64 * FEW_ROWS);
      for (long open = span.openWords(rank); open != 0; open &= open - 1) {
        spread(base + 64L * Long.numberOfTrailingZeros(open), span.decode(code++));
      }
    }
  }

  private void spread(long row, long word) {
    long[] target = entries;
    int at = size;
    if (Long.bitCount(word) > FEW_ROWS) {
      addWord(row, word);
      return;
    }
    size += 2 * Long.bitCount(word);
    for (int step = 0; step < FEW_ROWS; step++, word &= word - 1) {
      target[at + 2 * step] = row + Long.numberOfTrailingZeros(word);
      target[at + 2 * step + 1] = 1;
    }
  }

  /**
   * Takes the first word of an open tile with members from some row on, if there is one. Returns
   * the row after what it has read.
   */
  public long addFirstWord(CodedSpan span, long tileStart, long from) {
    int rank = span.rank((int) (tileStart >>> Blocks.SPAN) & 63);
    long some =
        (span.openWords(rank) | span.fullWords(rank))
            & Ranges.may(from, length, tileStart, Blocks.TILE);
    for (; some != 0; some &= some - 1) {
      long row = tileStart + 64L * Long.numberOfTrailingZeros(some);
      long word = span.word((int) row & ((1 << Blocks.GROUP) - 1)) & Ranges.word(from, length, row);
      if (word != 0) {
        addWord(row, word);
        return row + 64;
      }
    }
    return tileStart + (1 << Blocks.SPAN);
  }

  @Override
  protected void addRun(long from, long to) {
    for (long row = from; row < to; row += 64) {
      addWord(row, -1L >>> Math.max(0, row + 64 - to));
    }
  }

  @Override
  public void values(int chunk, char[] values, int from, int to) {
    reserve(to - from);
    long base = start + (long) Entries.ROWS * chunk;
    long[] target = entries;
    int end = size;
    for (int at = from; at < to; at++, end += 2) {
      target[end] = base + values[at];
      target[end + 1] = 1;
    }
    // A wrapped bitmap may have members past the length.
    while (end > size && target[end - 2] >= length) {
      end -= 2;
    }
    size = end;
  }

  /**
   * Returns the index of the last entry that starts at or before a row, or the given one if none
   * from there on does.
   */
  public int seek(int from, long row) {
    int at = from;
    int step = 2;
    for (; at + step < size && entries[at + step] <= row; step *= 2) {
      at += step;
    }
    for (step /= 2; step >= 2; step /= 2) {
      at += at + step < size && entries[at + step] <= row ? step : 0;
    }
    return at;
  }
}
