package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.kernel.Ranges;

/** The rows of a range that shares an OR or an XOR with a predicate. */
final class RangeRows extends Leaf {
  private long lo;
  private long hi;

  RangeRows(CriterionTree tree) {
    super(tree);
  }

  RangeRows of(long from, long to) {
    lo = from;
    hi = Math.max(from, to);
    return this;
  }

  @Override
  void summarise(long start, int shift, boolean isRoot) {
    may = Ranges.may(lo, hi, start, shift);
    must = Ranges.must(lo, hi, start, shift);
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    memory.space.schedule.copyWithin(words, lo, hi, words);
    return memory.count(words);
  }

  @Override
  double cost() {
    return WORDS_COST;
  }
}
