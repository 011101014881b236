package dev.maskfuse.runtime.internal.bits;

/** Counts the rows and the maximal runs of a set, without building the runs. */
public final class RunCounter implements RowSink {
  private long rows;
  private long runs;
  private long reached = -1;

  /** Starts at zero. */
  public RunCounter() {}

  @Override
  public void addRun(long start, long end) {
    rows += end - start;
    runs += start == reached ? 0 : 1;
    reached = end;
  }

  @Override
  public void addWord(long row, long word) {
    rows += Long.bitCount(word);
    runs += Long.bitCount(word & ~(word << 1 | (row == reached ? 1 : 0)));
    reached = word < 0 ? row + 64 : -1;
  }

  /** Returns the rows so far. */
  public long rows() {
    return rows;
  }

  /** Returns the runs so far. */
  public long runs() {
    return runs;
  }
}
