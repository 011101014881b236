package dev.maskfuse.runtime.internal.bits;

/** Receives a set of rows in ascending order, as whichever pieces its source has at hand. */
public interface RowSink {
  /** Receives the rows {@code [start, end)}, where {@code start < end}. Runs may be adjacent. */
  void addRun(long start, long end);

  /**
   * Receives the set bits, if any, of the word for the 64 rows from {@code row}, a multiple of 64.
   */
  void addWord(long row, long word);
}
