package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;
import java.util.Comparator;

/**
 * The rows that pass every operand. Each is given only the rows that passed those before it, and
 * the one that rejects the most for its cost goes first, though the user's own predicates go last.
 * An OR is the complement of one of complements.
 */
final class Conjunction extends Combination {
  /** From this many rows on, the first batch is worth a trial of each operand on a few words. */
  private static final int TRIAL_ROWS = 8192;

  private static final int TRIAL_WORDS = 3;

  private static final Comparator<Criterion> BEST_FIRST =
      (left, right) ->
          left.asksUser != right.asksUser
              ? Boolean.compare(left.asksUser, right.asksUser)
              : Double.compare(left.rank, right.rank);

  private boolean tried;

  Conjunction(CriterionTree tree) {
    super(tree);
  }

  @Override
  void combine() {
    may = -1L;
    must = -1L;
    for (int k = 0; k != size; k++) {
      operands[k].combine();
      may &= operands[k].may;
      must &= operands[k].must;
    }
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    rows = Leaf.clearTiles(~may, words, rows, memory);
    if (!tried && rows >= TRIAL_ROWS) {
      tried = true;
      trial(words, memory);
    }
    for (int k = 0; k != size; k++) {
      operands[k].rank = operands[k].cost() / operands[k].rejection();
    }
    Arrays.sort(operands, 0, size, BEST_FIRST);
    for (int k = 0; k != size && rows > 0; k++) {
      rows = operands[k].observe(words, rows, memory);
    }
    return rows;
  }

  /** Leaves out the user's own predicates, which must run only where they are needed. */
  private void trial(long[] words, LaneMemory memory) {
    long[] sample = memory.push(Words.ZEROS);
    for (int k = 1; k <= TRIAL_WORDS; k++) {
      int i = k * memory.size() / (TRIAL_WORDS + 1);
      sample[i] = words[i];
    }
    int rows = memory.count(sample);
    for (int k = 0; k != size && rows > 0; k++) {
      if (!operands[k].asksUser) {
        operands[k].observe(memory.push(sample), rows, memory);
        memory.pop(1);
      }
    }
    memory.pop(1);
  }

  @Override
  void clear() {
    super.clear();
    tried = false;
  }
}
