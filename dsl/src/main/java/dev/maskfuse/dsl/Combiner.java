package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Quorums;
import dev.maskfuse.dsl.cache.Call;
import dev.maskfuse.dsl.term.Condition;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Builds masks, checking their operands and their depth. */
final class Combiner {
  private Combiner() {}

  static Mask leaf(Term term) {
    return new Mask(term, 1, 0);
  }

  static Mask predicate(Condition condition) {
    Objects.requireNonNull(condition.lane(), "lane");
    return leaf(new Term.Test(condition));
  }

  static Mask known(Lane lane) {
    return leaf(new Term.Known(Objects.requireNonNull(lane, "lane")));
  }

  /** Leaves the depth unchecked, so that a terminal can add to a mask that is at the limit. */
  static Mask unary(Op op, Rows operand) {
    return new Mask(new Term.Unary(op, term(operand)), size(operand) + 1L, depth(op, operand));
  }

  /** The chain is not nested in its next call. */
  static Mask link(Mask chain, Op op, Rows argument, boolean negated) {
    return new Mask(
        new Term.Link(op, chain.term, term(argument), negated),
        1L + chain.size + size(argument),
        Math.max(chain.depth, depth(negated ? Op.NOT : op, argument)));
  }

  /** Returns the AND or the OR of an array, which it does not keep. */
  static Mask junction(Op op, Object[] operands) {
    return list(op == Op.AND ? operands.length : 1, op, operands);
  }

  /** Returns the rows that are in at least k of an array, likewise. */
  static Mask quorum(int k, Object[] operands) {
    return k == 1 || k == operands.length
        ? junction(k == 1 ? Op.OR : Op.AND, operands)
        : list(k, Op.NOT, operands);
  }

  /** The operator is NOT for a quorum, in which every compound operand is nested. */
  private static Mask list(int k, Op op, Object[] operands) {
    if (operands.length >= Call.MIN_GROUP) {
      operands = operands.clone();
      if (Stream.of(operands).allMatch(Operand.class::isInstance)) {
        return leaf(new Term.Group(k, Arrays.copyOf(operands, operands.length, Plane[].class)));
      }
    }
    if (op == Op.NOT && operands.length > Quorums.MAX_OPERANDS) {
      throw new IllegalArgumentException(
          "atLeastOf takes any number of planes, but at most %s operands if one is a mask or a lane. Call keep() on those."
              .formatted(Quorums.MAX_OPERANDS));
    }
    Term[] terms = new Term[operands.length];
    long size = 1;
    int depth = 0;
    for (int i = 0; i < terms.length; i++) {
      Object operand = operands[i];
      terms[i] = term(operand);
      size += size(operand);
      depth = Math.max(depth, depth(op, operand));
    }
    return limited(
        new Mask(
            op == Op.NOT ? new Term.Quorum(k, terms) : new Term.Junction(op, terms), size, depth));
  }

  /**
   * Returns the rows of a mask, with others that only take part in its checks. Leaves the depth
   * unchecked.
   */
  static Mask checking(Mask mask, List<Mask> others) {
    Term[] terms =
        Stream.concat(
                Stream.of(new Term.Junction(Op.AND, new Term[0])),
                others.stream().map(other -> other.term))
            .toArray(Term[]::new);
    long size = 2 + others.stream().mapToLong(other -> other.size).sum();
    return link(mask, Op.AND, new Mask(new Term.Junction(Op.OR, terms), size, 0), false);
  }

  static Mask limited(Mask mask) {
    if (mask.depth > Mask.MAX_DEPTH) {
      throw new IllegalArgumentException(
          "A mask may be nested at most %s deep. Call keepLane() on an inner part, and use its lane."
              .formatted(Mask.MAX_DEPTH));
    }
    return mask;
  }

  static Term term(Object operand) {
    if (operand instanceof Mask mask) {
      return mask.term;
    }
    // Of all rows only planes are operands, and a class is quicker to test for than an interface.
    if (operand instanceof Operand plane) {
      return new Term.Members(plane);
    }
    if (Objects.requireNonNull(operand, "An operand is null") instanceof BoolLane lane) {
      return new Term.Flags(lane);
    }
    throw new IllegalArgumentException(
        "An operand must be a Plane, a BoolLane or a Mask, not " + operand.getClass().getName());
  }

  private static int size(Object operand) {
    return operand instanceof Mask mask ? mask.size : 1;
  }

  private static int depth(Op op, Object operand) {
    if (!(operand instanceof Mask mask)) {
      return 0;
    }
    boolean nested =
        mask.term instanceof Term.Link link
            ? link.op() != op || link.negated()
            : mask.term instanceof Term.Junction junction
                ? junction.op() != op
                : mask.term instanceof Term.Unary || mask.term instanceof Term.Quorum;
    return nested ? mask.depth + 1 : mask.depth;
  }
}
