package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.RunConsumer;

/**
 * Joins ascending pieces of a set into its maximal runs. The run that the next piece could extend
 * is <em>pending</em>. It fits one {@code long}, so a kernel can carry it without allocating.
 */
public final class RunOutput {
  /** No pending run. Any other value is a first row above a last row, 32 bits each. */
  public static final long NONE = 1L << 32;

  private RunOutput() {}

  /** Adds {@code [start, end)}, which is not empty, and returns the pending run. */
  public static long addRun(long pending, RunConsumer action, long start, long end) {
    if (pending != NONE && start == end(pending)) {
      return pending + (end - start);
    }
    finish(pending, action);
    return start << 32 | (end - 1);
  }

  /** Adds the word for the 64 rows from {@code row}, and returns the pending run. */
  public static long addWord(long pending, RunConsumer action, long row, long word) {
    while (word != 0) {
      int from = Long.numberOfTrailingZeros(word);
      int to = from + Blocks.stretch(word, from);
      pending = addRun(pending, action, row + from, row + to);
      word = Blocks.from(word, to);
    }
    return pending;
  }

  /** Passes on the pending run, if there is one. */
  public static void finish(long pending, RunConsumer action) {
    if (pending != NONE) {
      action.accept(pending >>> 32, end(pending));
    }
  }

  private static long end(long pending) {
    return (pending & 0xFFFF_FFFFL) + 1;
  }
}
