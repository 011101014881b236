package dev.maskfuse.runtime.internal.sieve;

/**
 * A test of borrowed codes, any of which may lie outside the dictionary. One quick pass shows that
 * a full batch has no such code, and the test then needs no bits for them.
 */
final class CheckedCodes extends Criterion {
  /** Passes the codes of the dictionary. */
  private Criterion inside = this;

  /** The test for rows that all pass {@link #inside}, and the same for any rows. */
  private Criterion trusting = this;

  private Criterion wary = this;

  CheckedCodes(CriterionTree tree) {
    super(tree);
  }

  /** Takes the leaves that pass the valid codes and the wanted ones, and one that finds faults. */
  CheckedCodes of(Criterion valid, Criterion wanted, Criterion faults) {
    inside = valid;
    trusting = wanted;
    wary = (Criterion) wanted.or(valid.not().and(faults));
    depth = wary.depth + 1;
    return this;
  }

  /** Returns the quickest test that is right for some rows of a batch. */
  Criterion testFor(long[] words, FusedScan scan) {
    return scan.allPass(inside, words) ? trusting : wary;
  }

  @Override
  void combine() {
    wary.combine();
    may = wary.may;
    must = wary.must;
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    return testFor(words, memory.fused).sift(words, rows, memory);
  }

  @Override
  double cost() {
    return wary.cost();
  }
}
