package dev.maskfuse.runtime.internal.sieve;

/** The rows that fail a criterion, to which it belongs. */
final class Complement extends Criterion {
  final Criterion operand;

  Complement(Criterion operand) {
    super(operand.tree);
    this.operand = operand;
  }

  @Override
  public Criterion not() {
    return operand;
  }

  @Override
  void combine() {
    operand.combine();
    may = ~operand.must;
    must = ~operand.may;
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    long[] passing = memory.push(words);
    int passed = operand.sift(passing, rows, memory);
    for (int i = 0, size = passed == 0 ? 0 : memory.size(); i < size; i++) {
      words[i] ^= passing[i];
    }
    memory.pop(1);
    return rows - passed;
  }

  @Override
  double cost() {
    return operand.cost();
  }
}
