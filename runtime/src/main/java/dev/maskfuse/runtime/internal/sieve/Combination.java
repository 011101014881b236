package dev.maskfuse.runtime.internal.sieve;

import java.util.Arrays;

/** An operator on any number of criteria. */
abstract class Combination extends Criterion {
  /** An operand this deep is computed apart, which bounds the recursion. */
  private static final int MAX_DEPTH = 50;

  private static final int KEPT = 32;

  Criterion[] operands = new Criterion[4];
  int size;
  private double cost;

  Combination(CriterionTree tree) {
    super(tree);
  }

  /** Adds an operand. */
  final Combination with(Criterion operand) {
    Criterion added = operand.depth < MAX_DEPTH ? operand : operand.shared();
    if (size == operands.length) {
      operands = Arrays.copyOf(operands, 2 * size);
    }
    operands[size++] = added;
    depth = Math.max(depth, added.depth + 1);
    cost += added.cost();
    asksUser |= added.asksUser;
    return this;
  }

  @Override
  final double cost() {
    return cost;
  }

  @Override
  void clear() {
    super.clear();
    Arrays.fill(operands, 0, size, null);
    operands = operands.length > KEPT ? new Criterion[4] : operands;
    size = 0;
    cost = 0;
  }
}
