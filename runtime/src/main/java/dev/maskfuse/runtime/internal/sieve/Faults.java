package dev.maskfuse.runtime.internal.sieve;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Decides whether a <em>fault</em>, a row for which a leaf has no answer, is an error. It is if the
 * other leaves do not decide the row, and so whatever the order in which they were tested.
 */
final class Faults {
  private Faults() {}

  /**
   * Throws for the first of a batch's candidates that a fault leaves undecided, if there is one.
   * The tree has its summaries back even then, since a cursor goes on using it.
   */
  static void check(
      CriterionTree tree, List<Leaf> leaves, long[] candidates, int rows, LaneMemory memory) {
    long[] summaries = tree.summaries();
    try {
      checkEachWord(tree, leaves, candidates, rows, memory);
    } finally {
      tree.restore(summaries);
    }
  }

  private static void checkEachWord(
      CriterionTree tree, List<Leaf> leaves, long[] candidates, int rows, LaneMemory memory) {
    int size = memory.size();
    long[][] passing = new long[leaves.size()][];
    long[][] faults = new long[leaves.size()][];
    for (int k = 0; k < passing.length; k++) {
      Leaf leaf = leaves.get(k);
      passing[k] = Arrays.copyOf(candidates, size);
      faults[k] = Arrays.copyOf(candidates, size);
      leaf.sift(passing[k], rows, memory);
      leaf.siftFaults(faults[k], rows, memory);
    }
    // A word is summarised as a block is, with its rows for children.
    for (int i = 0; i < size; i++) {
      for (int k = 0; k < passing.length; k++) {
        leaves.get(k).may = passing[k][i] | faults[k][i];
        leaves.get(k).must = passing[k][i];
      }
      tree.combine();
      long first = Long.lowestOneBit(candidates[i] & tree.may() & ~tree.must());
      if (first != 0) {
        int word = i;
        long row = memory.space.schedule.row(i) + Long.numberOfTrailingZeros(first);
        throw IntStream.range(0, faults.length)
            .filter(k -> (faults[k][word] & first) != 0)
            .mapToObj(k -> leaves.get(k).fault(row))
            .min(Comparator.comparing(RuntimeException::toString))
            .orElseThrow();
      }
    }
  }
}
