package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.internal.bits.RowSink;

/** Counts the rows that are true and not null. */
public final class TrueCount implements RowSink {
  private final PlaneBits valid;
  private long count;

  private TrueCount(PlaneBits valid) {
    this.valid = valid;
  }

  /** Returns the count. */
  public static long of(BoolColumn column) {
    if (column.valid() == null) {
      return column.values().count();
    }
    TrueCount counter = new TrueCount(column.valid());
    column.values().read(0, column.length(), counter);
    return counter.count;
  }

  @Override
  public void addRun(long start, long end) {
    count += valid.count(start, end);
  }

  @Override
  public void addWord(long row, long word) {
    count += Long.bitCount(word & valid.word(row));
  }
}
