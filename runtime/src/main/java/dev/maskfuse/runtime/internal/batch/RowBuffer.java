package dev.maskfuse.runtime.internal.batch;

import dev.maskfuse.runtime.internal.tree.Entries;
import dev.maskfuse.runtime.internal.tree.RowFeed;
import java.util.Arrays;

/**
 * Ascending rows as <em>entries</em>, each a first row and a word of the rows from there on. A
 * plane can write its members straight to it.
 */
public final class RowBuffer extends RowFeed {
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
