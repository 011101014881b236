package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Region;
import java.util.Arrays;
import java.util.Optional;

/** The members of an operand: one that a cursor or a filter reads, or that a walk cannot take. */
public final class OperandRows extends Leaf {
  private Operand operand = UniformOperand.NONE;

  /** Its current blocks, from its span upwards. */
  private final Region[] blocks = new Region[4];

  OperandRows(CriterionTree tree) {
    super(tree);
  }

  OperandRows of(Operand rows) {
    operand = rows;
    return this;
  }

  @Override
  void summarise(long start, int shift, boolean isRoot) {
    int level = (shift - Blocks.SPAN) / Blocks.STEP;
    Region block =
        isRoot
            ? operand.top()
            : blocks[level + 1].child((int) (start >>> (shift + Blocks.STEP)) & 63);
    blocks[level] = block;
    may = block.may();
    must = block.must();
  }

  public Operand operand() {
    return operand;
  }

  /** Returns its part of the span that was entered last. */
  public Node span() {
    return (Node) blocks[0];
  }

  @Override
  Optional<long[]> marks(LaneMemory memory) {
    return Optional.of(memory.marks(span()));
  }

  @Override
  int sift(long[] words, int rows, LaneMemory memory) {
    long[] members = memory.read(span());
    return members == Words.ONES ? rows : intersect(words, members, memory);
  }

  @Override
  double cost() {
    return WORDS_COST;
  }

  @Override
  void clear() {
    super.clear();
    operand = UniformOperand.NONE;
    Arrays.fill(blocks, null);
  }
}
