package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import java.util.Map;

/**
 * When the parts of a mask take part in a call. A mask that was chosen by {@code if} or {@code ?:}
 * holds both alternatives, and the operands of the one not taken must be neither checked nor read.
 *
 * @param leaves the condition of each leaf that does not always take part
 * @param needsLength when the answer depends on a length, if no operand gives one
 */
public record Conditions(Map<Leaf, Condition> leaves, Condition needsLength) {
  /** A leaf by its slot; for a predicate, the slot of its arguments. */
  public record Leaf(Op op, int slot) {
    /** Returns the key of a leaf that has not been merged with another. */
    public static Leaf of(Expr leaf) {
      return new Leaf(
          leaf.op(), leaf.op() == Op.PREDICATE ? leaf.test().arguments().get(0) : leaf.slot());
    }
  }

  /** Returns when a plane or a range takes part. */
  public Condition of(Expr leaf) {
    return leaves.getOrDefault(Leaf.of(leaf), Condition.ALWAYS);
  }

  /**
   * Returns when a test can be made: when its lanes and the objects that it reads are checked. The
   * parts of a merged test may take part at different times, so that one needs only its lane.
   */
  public Condition of(LaneTest test) {
    boolean readsObject =
        test.kind() == LaneTest.Kind.OTHER || test.kind() == LaneTest.Kind.STRING_EQUAL;
    Leaf leaf =
        readsObject
            ? new Leaf(Op.PREDICATE, test.arguments().get(0))
            : new Leaf(Op.PLANE, test.lane());
    return leaves.getOrDefault(leaf, Condition.ALWAYS);
  }
}
