package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.kernel.Ranges;

/**
 * Takes ascending runs and words at any alignment, and passes on aligned words, each once, and runs
 * of whole words.
 */
public final class Aligner implements RowSink {
  private final RowSink sink;
  private long pendingRow;
  private long pending;

  /** Passes rows to {@code sink}. */
  public Aligner(RowSink sink) {
    this.sink = sink;
  }

  /** Returns a view that adds a distance to every row. No member may end up negative. */
  public RowSink shifted(long distance) {
    return new RowSink() {
      @Override
      public void addRun(long start, long end) {
        Aligner.this.addRun(start + distance, end + distance);
      }

      @Override
      public void addWord(long row, long word) {
        Aligner.this.addWord(row + distance, word);
      }
    };
  }

  @Override
  public void addRun(long start, long end) {
    long first = (start + 63) & -64;
    long last = end & -64;
    put(first - 64, Ranges.word(start, end, first - 64));
    if (first < last) {
      finish();
      sink.addRun(first, last);
    }
    if (first <= last) {
      put(last, Ranges.word(start, end, last));
    }
  }

  @Override
  public void addWord(long row, long word) {
    put(row & -64, word << row);
    if ((row & 63) != 0) {
      put((row & -64) + 64, word >>> -row);
    }
  }

  private void put(long row, long bits) {
    if (bits != 0) {
      if (row != pendingRow) {
        finish();
        pendingRow = row;
      }
      pending |= bits;
    }
  }

  /** Passes on the word that later rows could otherwise have joined. */
  public void finish() {
    if (pending != 0) {
      sink.addWord(pendingRow, pending);
      pending = 0;
    }
  }
}
