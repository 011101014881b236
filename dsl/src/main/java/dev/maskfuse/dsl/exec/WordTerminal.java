package dev.maskfuse.dsl.exec;

/** Passes on every word that has rows, in order, until its action is satisfied. */
public final class WordTerminal extends Terminal {
  /** Takes the word for the 64 rows from {@code row}. */
  @FunctionalInterface
  public interface Action {
    /** Takes a word that is not zero. */
    void accept(long row, long word);

    /** Returns whether no more words are wanted. */
    default boolean isDone() {
      return false;
    }
  }

  private final Action action;

  WordTerminal(Frame frame, Action action) {
    super(frame);
    this.action = action;
    done = action.isDone();
  }

  @Override
  long decide(long start, int shift, long may, long must) {
    return may;
  }

  @Override
  void words(long start, long open, long[] words) {
    for (int j = 0; open != 0 && !done; open &= open - 1, j++) {
      if (words[j] != 0) {
        action.accept(start + 64L * Long.numberOfTrailingZeros(open), words[j]);
        done = action.isDone();
      }
    }
  }
}
