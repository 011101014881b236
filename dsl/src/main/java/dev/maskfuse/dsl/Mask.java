package dev.maskfuse.dsl;

import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.util.Objects;

/**
 * An expression that denotes a set of rows. It is immutable and safe to share between threads, and
 * it reads nothing until a <em>terminal</em> such as {@link #count} is called. Each terminal call
 * evaluates the expression afresh, in one pass that skips what the operands' summaries decide.
 *
 * <p>Nulls follow SQL: a null is unknown, the complement of unknown is unknown, and terminals take
 * only the rows that are true.
 *
 * <p>Every terminal checks its operands first, even those that the optimiser drops, and throws:
 *
 * <ul>
 *   <li>{@link IllegalArgumentException} if two operands differ in length;
 *   <li>{@link IndexOutOfBoundsException} if a range breaks {@code 0 <= lo <= hi <= length};
 *   <li>{@link IllegalStateException} if the answer needs a length and no operand gives one.
 * </ul>
 *
 * <p>The combinators take constant time, and refuse arguments as {@link Masks} does.
 */
public final class Mask implements Rows {
  private static final Rows[] NO_OPERANDS = {};

  final Op op;
  final Rows[] operands;
  final long lo;
  final long hi;

  /** The number of terms with shared ones repeated, saturating at {@code Integer.MAX_VALUE}. */
  final int size;

  private Mask(Op op, Rows[] operands, long lo, long hi, int size) {
    this.op = op;
    this.operands = operands;
    this.lo = lo;
    this.hi = hi;
    this.size = size;
  }

  static Mask ofRange(long lo, long hi) {
    return new Mask(Op.RANGE, NO_OPERANDS, lo, hi, 1);
  }

  /** Takes ownership of the array. */
  static Mask combine(Op op, Rows... operands) {
    long size = 1;
    for (Rows operand : operands) {
      if (operand instanceof Mask mask) {
        size += mask.size;
      } else if (operand instanceof Plane || operand instanceof BoolLane) {
        size++;
      } else {
        Objects.requireNonNull(operand, "An operand is null");
        throw new IllegalArgumentException(
            "An operand must be a Plane, a BoolLane or a Mask, not "
                + operand.getClass().getName());
      }
    }
    return new Mask(op, operands, 0, 0, (int) Math.min(size, Integer.MAX_VALUE));
  }

  /** Returns the rows that are in both. */
  public Mask and(Rows other) {
    return combine(Op.AND, this, other);
  }

  /** Returns the rows that are in either. */
  public Mask or(Rows other) {
    return combine(Op.OR, this, other);
  }

  /** Returns the rows that are in exactly one of the two. */
  public Mask xor(Rows other) {
    return combine(Op.XOR, this, other);
  }

  /** Returns {@code and(not(other))}. */
  public Mask andNot(Rows other) {
    return and(Masks.not(other));
  }

  /** Returns the number of rows, without writing them down. */
  public long count() {
    return Planner.prepare(this).count();
  }

  /** Returns whether there is a row, stopping at the first. */
  public boolean any() {
    return Planner.prepare(this).any();
  }

  /** Returns whether every row of the length is selected, stopping at the first that is not. */
  public boolean all() {
    return !Masks.isNotTrue(this).any();
  }

  /**
   * Returns whether every row of {@code [lo, hi)} is selected, stopping at the first that is not.
   * The window is checked like any range.
   */
  public boolean allIn(long lo, long hi) {
    return !Masks.isNotTrue(this).and(ofRange(lo, hi)).any();
  }

  /** Returns the rows as a new resident plane that shares nothing with wrapped memory. */
  public Plane keep() {
    return Planner.prepare(this).keep();
  }

  /**
   * Overwrites the first {@code ceil(length / 64)} words with the rows, laid out as for {@link
   * Plane#wrap(long[], long)}, with zeros past the length. Any further words are left alone. The
   * array may be one that an operand wraps. If a check fails, nothing is written.
   *
   * @throws IllegalArgumentException if the array is too short
   */
  public void keepInto(long[] words) {
    Planner.prepare(this).keepInto(words);
  }

  /**
   * Describes the expression, its optimised form and the rules that fired, for people to read.
   * Operands are numbered in order of appearance. Reads no rows and checks nothing.
   */
  public String explain() {
    return Planner.explain(this);
  }
}
