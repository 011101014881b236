package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.exec.Arguments;
import dev.maskfuse.dsl.exec.Bindings;
import java.util.ArrayDeque;
import java.util.Deque;

/**
 * The shape of a small mask of planes and ranges in one {@code long}: its terms in postfix order,
 * three bits each. A mask works it out as it is built, so finding its plan needs no pass over it.
 * Leaves are numbered by position.
 */
final class SmallShape {
  /** The shape of any other mask. */
  static final long NONE = 0;

  static final long PLANE = 1;
  static final long RANGE = 2;
  private static final int NOT = 3;
  private static final int AND = 4;
  private static final int AND_NOT = 5;
  private static final int OR = 6;
  private static final int XOR = 7;

  private static final long LOW_BITS = 0x1249_2492_4924_9249L;

  private SmallShape() {}

  /** Without nulls, only NOT changes one operand. */
  static long of(Term term, long operand) {
    return term == Term.NOT ? append(operand, NOT) : operand;
  }

  static long of(Term term, long left, long right) {
    int code = term == Term.AND ? AND : term == Term.OR ? OR : term == Term.XOR ? XOR : AND_NOT;
    return append(left, append(right, code));
  }

  private static long append(long first, long second) {
    int bits = bits(second);
    return first == NONE || second == NONE || Long.numberOfLeadingZeros(first) < bits + 3
        ? NONE
        : first << bits | second;
  }

  private static int bits(long shape) {
    return (66 - Long.numberOfLeadingZeros(shape)) / 3 * 3;
  }

  /** Returns the operands of a mask that has a small shape. */
  static Arguments arguments(Mask mask) {
    long shape = mask.shape;
    long below4 = ~(shape >>> 2) & LOW_BITS;
    Collector leaves =
        new Collector(
            Long.bitCount(shape & ~(shape >>> 1) & below4),
            Long.bitCount(~shape & (shape >>> 1) & below4));
    leaves.add(mask);
    return new Arguments(leaves.sets, leaves.ranges, Arguments.NO_CONDITIONS);
  }

  /** Works from the last leaf to the first, so that a chain of calls is a loop. */
  private static final class Collector {
    private static final long[] NO_RANGES = {};

    final Object[] sets;
    final long[] ranges;
    private int set;
    private int end;

    Collector(int setCount, int rangeCount) {
      sets = new Object[setCount];
      ranges = rangeCount == 0 ? NO_RANGES : new long[2 * rangeCount];
      set = setCount;
      end = ranges.length;
    }

    void add(Object part) {
      for (; part instanceof Mask mask; part = mask.first) {
        if (mask.second instanceof Mask second) {
          add(second);
        } else if (mask.second != null) {
          sets[--set] = mask.second;
        }
      }
      if (part instanceof Bindings.Range range) {
        ranges[--end] = range.hi();
        ranges[--end] = range.lo();
      } else {
        sets[--set] = part;
      }
    }
  }

  /** Returns the expression that a shape stands for. */
  static Expr expression(long shape) {
    Leaves leaves = new Leaves();
    Deque<Expr> stack = new ArrayDeque<>();
    int planes = 0;
    int ranges = 0;
    for (int at = bits(shape) - 3; at >= 0; at -= 3) {
      int code = (int) (shape >>> at) & 7;
      if (code == PLANE) {
        stack.push(leaves.get(Op.PLANE, planes++));
      } else if (code == RANGE) {
        stack.push(leaves.get(Op.RANGE, ranges++));
      } else {
        Expr last = code == NOT || code == AND_NOT ? Expr.of(Op.NOT, stack.pop()) : stack.pop();
        Op op = code == OR ? Op.OR : code == XOR ? Op.XOR : Op.AND;
        stack.push(code == NOT ? last : Expr.of(op, stack.pop(), last));
      }
    }
    return stack.pop();
  }
}
