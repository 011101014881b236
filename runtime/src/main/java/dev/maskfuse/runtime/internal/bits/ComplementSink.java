package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.kernel.Ranges;

/**
 * Passes on the rows of a window that it does not receive. All that it receives lie within it, and
 * no other piece lies in the 64 rows of a word.
 */
public final class ComplementSink implements RowSink {
  private final RowSink sink;
  private final long from;
  private final long to;
  private long reached;

  /** Complements within {@code [from, to)}. */
  public ComplementSink(long from, long to, RowSink sink) {
    this.sink = sink;
    this.from = from;
    this.to = to;
    reached = from;
  }

  @Override
  public void addRun(long start, long end) {
    fillTo(start);
    reached = end;
  }

  @Override
  public void addWord(long row, long word) {
    fillTo(Math.min(row, to));
    sink.addWord(row, ~word & Ranges.word(from, to, row));
    reached = row + 64;
  }

  /** Passes on the rows after the last that was received. */
  public void finish() {
    fillTo(to);
  }

  private void fillTo(long end) {
    if (reached < end) {
      sink.addRun(reached, end);
    }
  }
}
