package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Condition;
import dev.maskfuse.dsl.exec.PlaneGroup;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import java.util.Arrays;
import java.util.Objects;

/** Builds masks, checking their operands and working out what planning needs to know of them. */
final class Combiner {
  /** Up to this many listed operands become a chain, which can have a {@link SmallShape}. */
  static final int MAX_CHAINED = 8;

  private Combiner() {}

  static Mask range(long lo, long hi) {
    return new Mask(Term.RANGE, new Bindings.Range(lo, hi), null, SmallShape.RANGE, 1, 0);
  }

  static Mask predicate(Condition condition) {
    Objects.requireNonNull(condition.lane(), "lane");
    return new Mask(Term.PREDICATE, condition, null, SmallShape.NONE, 1, 0);
  }

  static Mask validity(ValueLane lane) {
    return new Mask(Term.SET, Objects.requireNonNull(lane, "lane"), null, SmallShape.PLANE, 1, 0);
  }

  /** Leaves the depth unchecked, so that a terminal can add to a mask that is at the limit. */
  static Mask unary(Term term, Object operand) {
    long shape = SmallShape.of(term, shape(operand));
    return new Mask(term, operand, null, shape, size(operand) + 1L, depth(term, operand));
  }

  /** The first operand is a link in a chain of calls, which is not nesting. */
  static Mask binary(Term term, Mask first, Object second) {
    long shape = SmallShape.of(term, first.shape, shape(second));
    int depth = Math.max(first.depth, depth(term, second));
    return new Mask(term, first, second, shape, 1L + first.size + size(second), depth);
  }

  /** Returns the AND or the OR of an array, of which it takes ownership. */
  static Mask junction(Term term, Object[] operands) {
    long size = 1;
    int depth = 0;
    boolean planes = true;
    for (Object operand : operands) {
      planes &= shape(operand) == SmallShape.PLANE && !(operand instanceof Mask);
      size += size(operand);
      depth = Math.max(depth, depth(term, operand));
    }
    if (operands.length > MAX_CHAINED && planes) {
      Plane[] copy = Arrays.copyOf(operands, operands.length, Plane[].class);
      return new Mask(
          Term.SET, new PlaneGroup(term == Term.AND, copy), null, SmallShape.PLANE, 1, 0);
    }
    if (operands.length > MAX_CHAINED || operands.length == 0) {
      return limited(new Mask(term, operands, null, SmallShape.NONE, size, depth));
    }
    Mask chain =
        new Mask(term, operands[0], null, shape(operands[0]), size(operands[0]) + 1L, depth);
    for (int i = 1; i < operands.length; i++) {
      chain = binary(term, chain, operands[i]);
    }
    return limited(chain);
  }

  static Mask limited(Mask mask) {
    if (mask.depth > Mask.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "A mask may be nested at most %s deep. Call keepLane() on an inner part, and use its lane."
              .formatted(Mask.MAX_DEPTH));
    }
    return mask;
  }

  /** Also checks the operand. */
  private static long shape(Object operand) {
    if (operand instanceof Mask mask) {
      return mask.shape;
    }
    if (operand instanceof Plane) {
      return SmallShape.PLANE;
    }
    if (Objects.requireNonNull(operand, "An operand is null") instanceof BoolLane) {
      return SmallShape.NONE;
    }
    throw new IllegalArgumentException(
        "An operand must be a Plane, a BoolLane or a Mask, not " + operand.getClass().getName());
  }

  private static int size(Object operand) {
    return operand instanceof Mask mask ? mask.size : 1;
  }

  private static int depth(Term term, Object operand) {
    if (!(operand instanceof Mask mask)) {
      return 0;
    }
    boolean regrouped = term == mask.term && term.op.isAssociative() && term != Term.AND_NOT;
    return regrouped || mask.operandCount() == 0 ? mask.depth : mask.depth + 1;
  }
}
