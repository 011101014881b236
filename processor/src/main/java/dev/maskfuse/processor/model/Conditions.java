package dev.maskfuse.processor.model;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import java.util.Map;
import java.util.Optional;

/**
 * When the parts of a mask take part in a call, as Java conditions. A mask that was chosen by
 * {@code if} or {@code ?:} holds both alternatives, and the operands of the one not taken must be
 * neither checked nor read.
 *
 * @param leaves the condition of each leaf that does not always take part
 * @param needsLength when the answer depends on a length, if no operand gives one
 */
public record Conditions(Map<Leaf, String> leaves, String needsLength) {
  /** The condition that always holds. */
  public static final String ALWAYS = "true";

  /** The condition that never holds. */
  public static final String NEVER = "false";

  /** A leaf by its slot; for a predicate, the slot of its arguments. */
  public record Leaf(Op op, int slot) {
    /** Returns the key of a leaf that has not been merged with another. */
    public static Leaf of(Expr leaf) {
      return new Leaf(
          leaf.op(), leaf.op() == Op.PREDICATE ? leaf.test().arguments().get(0) : leaf.slot());
    }
  }

  /** Returns the condition of a plane or a range, if it has one. */
  public Optional<String> of(Expr leaf) {
    return Optional.ofNullable(leaves.get(Leaf.of(leaf)));
  }

  /**
   * Returns when a test can be made: when its lanes and the objects that it reads are checked. The
   * parts of a merged test may take part at different times, so that one needs only its lane.
   */
  public Optional<String> of(LaneTest test) {
    boolean readsObject =
        test.kind() == LaneTest.Kind.OTHER || test.kind() == LaneTest.Kind.STRING_EQUAL;
    Leaf leaf =
        readsObject
            ? new Leaf(Op.PREDICATE, test.arguments().get(0))
            : new Leaf(Op.PLANE, test.lane());
    return Optional.ofNullable(leaves.get(leaf));
  }
}
