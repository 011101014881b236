package dev.maskfuse.dsl.exec;

/** Passes on every word that has rows, in order. */
public final class WordTerminal extends Terminal {
  /** Takes the word for the 64 rows from {@code row}. */
  @FunctionalInterface
  public interface Action {
    /** Takes a word that is not zero. */
    void accept(long row, long word);
  }

  private final Action action;

  WordTerminal(Action action) {
    this.action = action;
  }

  @Override
  boolean readsEveryRow() {
    return true;
  }

  @Override
  void children(long start, int shift, long may, long must) {}

  @Override
  void words(long start, long open, long[] words) {
    for (int j = 0; open != 0; open &= open - 1, j++) {
      if (words[j] != 0) {
        action.accept(start + 64L * Long.numberOfTrailingZeros(open), words[j]);
      }
    }
  }
}
