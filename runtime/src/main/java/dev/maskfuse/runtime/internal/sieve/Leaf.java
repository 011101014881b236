package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.kernel.Marks;
import java.util.Arrays;
import java.util.Optional;

/** A criterion that has no operands. */
abstract class Leaf extends Criterion {
  /** The cost of one that takes a word at a time. */
  static final double WORDS_COST = 0.01;

  Leaf(CriterionTree tree) {
    super(tree);
  }

  /** Sets {@link #may} and {@link #must} for a block. */
  abstract void summarise(long start, int shift, boolean isRoot);

  /** Returns the {@link Marks} of the schedule's window in the current span, if it has any. */
  Optional<long[]> marks(LaneMemory memory) {
    return Optional.empty();
  }

  /** Returns whether it may have no answer for some row. */
  boolean mayFault() {
    return false;
  }

  /**
   * Clears those of a batch's rows for which it has an answer, and leaves those that are faults.
   */
  void siftFaults(long[] words, int rows, LaneMemory memory) {
    Arrays.fill(words, 0, memory.size(), 0);
  }

  /** Returns why it has no answer for such a row. */
  RuntimeException fault(long row) {
    throw new AssertionError("This criterion always has an answer");
  }

  /** Keeps the rows that are also in some others, and returns how many there are. */
  static int intersect(long[] words, long[] others, LaneMemory memory) {
    for (int i = 0, size = memory.size(); i < size; i++) {
      words[i] &= others[i];
    }
    return memory.count(words);
  }

  /** Clears some tiles of a batch that has so many rows, and returns how many are left. */
  static int clearTiles(long tiles, long[] words, int rows, LaneMemory memory) {
    for (Stretch stretch = memory.space.stretch.over(tiles); stretch.next(); ) {
      rows -= stretch.count(words);
      stretch.clear(words);
    }
    return rows;
  }
}
