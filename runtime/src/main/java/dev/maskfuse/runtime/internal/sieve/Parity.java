package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.kernel.Clause;

/** The rows that pass an odd number of operands. */
final class Parity extends Combination {
  Parity(CriterionTree tree) {
    super(tree);
  }

  @Override
  public Clause xor(Clause other) {
    return with((Criterion) other);
  }

  @Override
  void combine() {
    long open = 0;
    long odd = 0;
    for (int k = 0; k != size; k++) {
      operands[k].combine();
      open |= operands[k].may & ~operands[k].must;
      odd ^= operands[k].must;
    }
    may = odd | open;
    must = odd & ~open;
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    long[] candidates = memory.push(words);
    operands[0].sift(words, rows, memory);
    for (int k = 1; k != size; k++) {
      long[] passing = memory.push(candidates);
      operands[k].sift(passing, rows, memory);
      for (int i = 0, end = memory.size(); i < end; i++) {
        words[i] ^= passing[i];
      }
      memory.pop(1);
    }
    memory.pop(1);
    return memory.count(words);
  }
}
