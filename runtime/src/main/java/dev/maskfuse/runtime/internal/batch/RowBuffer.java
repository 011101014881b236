package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.RowFeed;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;

/**
 * Ascending rows as <em>entries</em>, each a first row and a word of the rows from there on. A
 * plane can write its members straight to it.
 */
public final class RowBuffer extends RowFeed {
  private static final int FEW_ROWS = 3;
  private static final long[] NONE = {};

  /** Two longs to an entry. */
  public long[] entries = NONE;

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
      entries = Arrays.copyOf(entries, Math.max(size + 2 * more, 16 + 2 * entries.length));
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
      reserve(FEW_ROWS * Long.bitCount(span.openWords(rank)));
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
