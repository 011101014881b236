package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Call;
import dev.maskfuse.dsl.exec.Condition;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Fold;
import dev.maskfuse.runtime.kernel.Groups;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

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

  /** A PREDICATE's condition, or the lane whose validity a PLANE is. */
  private final @Nullable Object leaf;

  /** The number of terms with shared ones repeated, saturating at {@code Integer.MAX_VALUE}. */
  final int size;

  private Mask(Op op, Rows[] operands, long lo, long hi, @Nullable Object leaf, int size) {
    this.leaf = leaf;
    this.op = op;
    this.operands = operands;
    this.lo = lo;
    this.hi = hi;
    this.size = size;
  }

  static Mask ofRange(long lo, long hi) {
    return new Mask(Op.RANGE, NO_OPERANDS, lo, hi, null, 1);
  }

  static Mask of(Condition condition) {
    Objects.requireNonNull(condition.lane(), "lane");
    return new Mask(Op.PREDICATE, NO_OPERANDS, 0, 0, condition, 1);
  }

  static Mask validity(ValueLane lane) {
    return new Mask(Op.PLANE, NO_OPERANDS, 0, 0, Objects.requireNonNull(lane, "lane"), 1);
  }

  Condition condition() {
    return (Condition) Objects.requireNonNull(leaf);
  }

  ValueLane lane() {
    return (ValueLane) Objects.requireNonNull(leaf);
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
    return new Mask(op, operands, 0, 0, null, (int) Math.min(size, Integer.MAX_VALUE));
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
   * array may be one that a plane operand wraps, but not the memory behind a lane or behind the
   * plane of a {@code lookup}, which are not read in step with it. If a check fails, nothing is
   * written.
   *
   * @throws IllegalArgumentException if the array is too short
   */
  public void keepInto(long[] words) {
    Planner.prepare(this).keepInto(words);
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. It cannot overflow.
   */
  public long sum(IntLane values) {
    return over(values).fold(Fold.SUM, values);
  }

  /**
   * Returns the exact sum of the rows' values, skipping nulls: 0 if there are none. Values or
   * partial sums near the limits of a long cost two more passes.
   *
   * @throws ArithmeticException if the total does not fit a long
   */
  public long sum(LongLane values) {
    Call call = over(values);
    long sum = call.fold(Fold.SUM, values);
    return Fold.SUM.isUnsure(sum)
        ? Fold.exactSum(call.fold(Fold.SUM_HIGH, values), call.fold(Fold.SUM_LOW, values))
        : sum;
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. The order is fixed by
   * row position. Values are added in order within each aligned 64 rows, those sums in order within
   * each aligned 262,144 rows, and those in order, each from 0.0.
   */
  public double sum(DoubleLane values) {
    return Double.longBitsToDouble(over(values).fold(Fold.SUM_DOUBLE, values));
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalInt min(IntLane values) {
    return Fold.MIN.toInt(over(values).fold(Fold.MIN, values));
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalLong min(LongLane values) {
    return extreme(Fold.MIN, Fold.EXACT_MIN, values);
  }

  /**
   * Returns the least of the rows' values as {@link Math#min(double, double)} does, skipping nulls.
   */
  public OptionalDouble min(DoubleLane values) {
    return Fold.MIN.toDouble(over(values).fold(Fold.MIN, values));
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalInt max(IntLane values) {
    return Fold.MAX.toInt(over(values).fold(Fold.MAX, values));
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalLong max(LongLane values) {
    return extreme(Fold.MAX, Fold.EXACT_MAX, values);
  }

  /**
   * Returns the greatest of the rows' values as {@link Math#max(double, double)} does, skipping
   * nulls.
   */
  public OptionalDouble max(DoubleLane values) {
    return Fold.MAX.toDouble(over(values).fold(Fold.MAX, values));
  }

  private OptionalLong extreme(Fold fold, Fold exact, LongLane values) {
    Call call = over(values);
    long state = call.fold(fold, values);
    return fold.isUnsure(state) ? exact.toLong(call.fold(exact, values)) : fold.toLong(state);
  }

  /**
   * Overwrites {@code counts[k]} with the number of rows whose key is k, skipping null keys.
   *
   * @throws IndexOutOfBoundsException naming a row whose key is outside the array, whose contents
   *     are then unspecified
   */
  public void countBy(IntLane keys, long[] counts) {
    Call call = over(keys);
    Groups.clear(counts, "counts");
    call.forEachWord((row, word) -> Groups.count(keys, counts, row, word));
  }

  /**
   * Overwrites {@code sums[k]} with the sum of the rows whose key is k, skipping rows in which
   * either lane is null.
   *
   * @throws IndexOutOfBoundsException as {@link #countBy} does
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums) {
    Call call = and(validity(keys)).over(values);
    Groups.clear(sums, "sums");
    call.forEachWord((row, word) -> Groups.sum(keys, values, sums, row, word));
  }

  /**
   * Does the same, and overwrites {@code counts[k]} with the number of values in {@code sums[k]}.
   * That tells an empty group, whose sum SQL makes null, from one that sums to zero.
   *
   * @throws IllegalArgumentException unless the outputs are two arrays of one length
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums, long[] counts) {
    Call call = and(validity(keys)).over(values);
    Groups.clear(sums, "sums", counts, "counts");
    call.forEachWord((row, word) -> Groups.sum(keys, values, sums, counts, row, word));
  }

  private Call over(ValueLane lane) {
    return Planner.prepare(and(validity(lane)));
  }

  /**
   * Describes the expression, its optimised form and the rules that fired, for people to read.
   * Operands are numbered in order of appearance. Reads no rows and checks nothing.
   */
  public String explain() {
    return Planner.explain(this);
  }
}
