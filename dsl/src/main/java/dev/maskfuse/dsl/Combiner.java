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

/**
 * Builds masks, and checks their operands. What a terminal uses leaves the depth to {@link
 * #limited}, so that it can add to a mask that is at the limit.
 */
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

  static Mask not(Rows operand) {
    return new Mask(new Term.Unary(Op.NOT, term(operand)), size(operand) + 1L, nested(operand));
  }

  /** Returns the rows that are false or unknown. */
  static Mask notTrue(Rows operand) {
    Term term = new Term.Unary(Op.NOT, new Term.Unary(Op.IS_TRUE, term(operand)));
    return new Mask(term, size(operand) + 2L, nested(operand));
  }

  /** The chain is not nested in its next call. */
  static Mask link(Mask chain, Op op, Rows argument, boolean negated) {
    return new Mask(
        new Term.Link(op, chain.term, term(argument), negated),
        1L + chain.size + size(argument),
        Math.max(chain.depth, negated ? nested(argument) : depth(op, argument)));
  }

  /** Returns the AND or the OR of an array, which it does not keep. */
  static Mask junction(Op op, Object[] operands) {
    if (isGroup(operands)) {
      return group(op == Op.AND ? operands.length : 1, operands);
    }
    int depth = 0;
    for (Object operand : operands) {
      depth = Math.max(depth, depth(op, operand));
    }
    return limited(new Mask(new Term.Junction(op, terms(operands)), listSize(operands), depth));
  }

  /** Returns the rows that are in at least k of an array, likewise. */
  static Mask quorum(int k, Object[] operands) {
    if (k == 1 || k == operands.length) {
      return junction(k == 1 ? Op.OR : Op.AND, operands);
    }
    if (isGroup(operands)) {
      return group(k, operands);
    }
    if (operands.length > Quorums.MAX_OPERANDS) {
      throw new IllegalArgumentException(
          "atLeastOf takes any number of planes, but at most %s operands if one is a mask or a lane. Call keep() on those."
              .formatted(Quorums.MAX_OPERANDS));
    }
    int depth = 0;
    for (Object operand : operands) {
      depth = Math.max(depth, nested(operand));
    }
    return limited(new Mask(new Term.Quorum(k, terms(operands)), listSize(operands), depth));
  }

  private static boolean isGroup(Object[] operands) {
    return operands.length >= Call.MIN_GROUP
        && Stream.of(operands).allMatch(Operand.class::isInstance);
  }

  private static Mask group(int k, Object[] planes) {
    return leaf(new Term.Group(k, Arrays.copyOf(planes, planes.length, Plane[].class)));
  }

  /** Returns the rows of a mask, with others that only take part in its checks. */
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

  private static Term[] terms(Object[] operands) {
    Term[] terms = new Term[operands.length];
    for (int i = 0; i < terms.length; i++) {
      terms[i] = term(operands[i]);
    }
    return terms;
  }

  private static int size(Object operand) {
    return operand instanceof Mask mask ? mask.size : 1;
  }

  private static long listSize(Object[] operands) {
    long size = 1;
    for (Object operand : operands) {
      size += size(operand);
    }
    return size;
  }

  /**
   * Returns the depth of an operand of AND, OR or XOR, in which the same operator is not nested.
   */
  private static int depth(Op op, Object operand) {
    if (!(operand instanceof Mask mask)) {
      return 0;
    }
    boolean same =
        mask.term instanceof Term.Link link
            ? link.op() == op && !link.negated()
            : mask.term instanceof Term.Junction junction && junction.op() == op;
    return same ? mask.depth : nested(mask);
  }

  /** Returns the depth of an operand of any other operator. */
  private static int nested(Object operand) {
    if (!(operand instanceof Mask mask)) {
      return 0;
    }
    boolean compound =
        mask.term instanceof Term.Link
            || mask.term instanceof Term.Junction
            || mask.term instanceof Term.Unary
            || mask.term instanceof Term.Quorum;
    return compound ? mask.depth + 1 : mask.depth;
  }
}
