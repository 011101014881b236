package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;

/** A term that the {@link CriterionTree} computes once for each batch, for all its candidates. */
final class SharedTerm extends Criterion {
  private Criterion term = this;
  private long[] passing = Words.ZEROS;

  SharedTerm(CriterionTree tree) {
    super(tree);
  }

  SharedTerm of(Criterion shared) {
    term = shared;
    return this;
  }

  /** Works out the summaries, after those of the shared terms that were made before it. */
  void summarise() {
    term.combine();
    may = term.may;
    must = term.must;
  }

  /** Computes the rows likewise, into an array that it pushes. */
  void compute(long[] candidates, int rows, LaneMemory memory) {
    passing = memory.push(candidates);
    term.sift(passing, rows, memory);
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    return Leaf.intersect(words, passing, memory);
  }

  @Override
  double cost() {
    return Leaf.WORDS_COST;
  }

  @Override
  void clear() {
    super.clear();
    term = this;
    passing = Words.ZEROS;
  }
}
