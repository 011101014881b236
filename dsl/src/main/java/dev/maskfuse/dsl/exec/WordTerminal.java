package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;

/** Passes on every word that has rows, in order, until its action is satisfied. */
public final class WordTerminal extends Terminal {
  /** Takes the word for the 64 rows from {@code row}. */
  @FunctionalInterface
  public interface Action {
    /** Takes a word that is not zero. */
    void accept(long row, long word);

    /** Takes the full words for the rows {@code [start, end)}. */
    default void acceptRun(long start, long end) {
      for (long row = start; row < end && !isDone(); row += 64) {
        accept(row, -1L);
      }
    }

    /** Returns whether no more words are wanted. */
    default boolean isDone() {
      return false;
    }
  }

  private final Action action;

  /** The full words of the current tile that are yet to be passed on. */
  private long full;

  WordTerminal(Frame frame, Action action) {
    super(frame);
    this.action = action;
    done = action.isDone();
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    if (shift != Blocks.TILE) {
      return may;
    }
    full = must;
    if (may == must) {
      passFull(start, -1L);
    }
    return may & ~must;
  }

  @Override
  void words(long start, long open, long[] words) {
    for (int j = 0; open != 0 && !done; open &= open - 1, j++) {
      passFull(start, Long.lowestOneBit(open) - 1);
      if (words[j] != 0 && !done) {
        action.accept(start + 64L * Long.numberOfTrailingZeros(open), words[j]);
        done = action.isDone();
      }
    }
    passFull(start, -1L);
  }

  /** Passes on the runs of full words among the first few. */
  private void passFull(long start, long first) {
    while ((full & first) != 0 && !done) {
      int i = Long.numberOfTrailingZeros(full);
      long run = Blocks.run(full, i);
      long row = Blocks.childStart(start, Blocks.TILE, i);
      action.acceptRun(row, row + Blocks.rows(run, Blocks.TILE));
      done = action.isDone();
      full &= ~run;
    }
  }
}
