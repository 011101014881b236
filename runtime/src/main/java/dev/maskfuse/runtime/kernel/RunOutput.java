package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.internal.bits.RunList;

/**
 * Joins ascending pieces of a set into its maximal runs. The run that the next piece could extend
 * is <em>pending</em>. It fits one {@code long}, so a kernel can carry it without allocating.
 */
public final class RunOutput {
  /** No pending run. No run packs to this value. */
  public static final long NONE = 1L << 32;

  private RunOutput() {}

  /** Adds {@code [start, end)}, which is not empty, and returns the pending run. */
  public static long addRun(long pending, RunConsumer action, long start, long end) {
    if (pending != NONE && start == RunList.end(pending)) {
      return pending + (end - start);
    }
    finish(pending, action);
    return RunList.pack(start, end);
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

  /** Adds the rows within the bounds of some words of a batch, and returns the pending run. */
  public static long addWords(long pending, RunConsumer action, Batch batch, long[] words) {
    long[] rows = batch.clip(words);
    for (int i = 0, size = batch.size(); i < size; i++) {
      if (rows[i] != 0) {
        pending = addWord(pending, action, batch.row(i), rows[i]);
      }
    }
    return pending;
  }

  /** Passes on the pending run, if there is one. */
  public static void finish(long pending, RunConsumer action) {
    if (pending != NONE) {
      action.accept(RunList.start(pending), RunList.end(pending));
    }
  }
}
