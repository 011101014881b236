package dev.maskfuse.dsl.exec;

/** Consumes the result of a walk. A block's decided children come before its open ones. */
abstract class Terminal {
  /** Set to stop the walk. */
  boolean done;

  /** Takes a block's summary: children in {@code must} are full, those outside {@code may} empty. */
  abstract void children(long start, int shift, long may, long must);

  /** Takes the open words of a tile: {@code words[j]} is for the j-th bit of {@code open}. */
  abstract void words(long start, long open, long[] words);
}
