package dev.maskfuse.dsl.exec;

/** Consumes the result of a walk. A block's decided children come before its open ones. */
abstract class Terminal {
  /** Set to stop the walk. */
  boolean done;

  /** Returns whether full children are opened like any other, so that only words arrive. */
  boolean readsEveryRow() {
    return false;
  }

  /** Returns the children of the current block that matter. The others are left out of the walk. */
  long wanted(long start, int shift) {
    return -1L;
  }

  /**
   * Returns the children to descend into, given those that are wanted and touch the bounds, those
   * inside the bounds, and those that the summaries leave open.
   */
  long widen(long start, int shift, long wanted, long inside, long open) {
    return open;
  }

  /**
   * Takes a block's summary: children in {@code must} are full, those outside {@code may} empty.
   */
  abstract void children(long start, int shift, long may, long must);

  /** Takes the open words of a tile: {@code words[j]} is for the j-th bit of {@code open}. */
  abstract void words(long start, long open, long[] words);
}
