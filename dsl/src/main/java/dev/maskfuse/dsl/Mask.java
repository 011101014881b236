package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.dsl.exec.Call;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Fold;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.LongConsumer;
import org.jspecify.annotations.Nullable;

/**
 * An expression that denotes a set of rows. It is immutable and safe to share between threads, and
 * it reads nothing until a <em>terminal</em> such as {@link #count} is called. Each terminal call
 * evaluates the expression afresh, in one pass that skips what the operands' summaries decide.
 *
 * <pre>{@code
 * Mask live = where(open).andNot(deleted);
 * long total = live.count();
 * long[] page = new long[20];
 * int size = live.rowsInto(0, page);
 * }</pre>
 *
 * <p>Nulls follow SQL: a null is unknown, the complement of unknown is unknown, and terminals take
 * only the rows that are true.
 *
 * <p>Except in {@link #keepInto}, no output and no action may change memory that an operand
 * borrows. Rows are read ahead of those passed on, so the answer would be unspecified.
 *
 * <p>Every terminal checks its operands first, even those that the optimiser drops, and throws:
 *
 * <ul>
 *   <li>{@link IllegalArgumentException} if two operands differ in length;
 *   <li>{@link IndexOutOfBoundsException} if a range breaks {@code 0 <= lo <= hi <= length};
 *   <li>{@link IllegalStateException} if the answer needs a length and no operand gives one.
 * </ul>
 *
 * <p>The combinators take constant time, and refuse arguments as {@link Masks} does. A mask is
 * planned on its first terminal call, unless one of the same shape has been; its rows are never
 * cached.
 */
public final class Mask implements Rows {
  /**
   * The deepest nesting; building a deeper mask is an {@link IllegalArgumentException}. A compound
   * mask is nested when it is the argument of a different operator. So a chain of calls, such as
   * {@code a.or(b).and(c).or(d)}, may have any length, and so may {@code a.or(b.or(c.or(d)))}.
   */
  public static final int MAX_DEPTH = 10_000;

  private static final Plane[] NO_FACETS = {};

  final Term term;

  /** The first operand, an array of them all, or what a leaf stands for. */
  final Object first;

  final @Nullable Object second;

  /** See {@link SmallShape}. */
  final long shape;

  /** The number of terms with shared ones repeated, saturating at {@code Integer.MAX_VALUE}. */
  final int size;

  final int depth;

  /** Set at most once by each thread that finds it missing; see {@link Planner}. */
  Planner.@Nullable Planned planned;

  Mask(Term term, Object first, @Nullable Object second, long shape, long size, int depth) {
    this.term = term;
    this.first = first;
    this.second = second;
    this.shape = shape;
    this.size = (int) Math.min(size, Integer.MAX_VALUE);
    this.depth = depth;
  }

  int operandCount() {
    if (term == Term.RANGE || term == Term.SET || term == Term.PREDICATE) {
      return 0;
    }
    return second != null ? 2 : first instanceof Object[] all ? all.length : 1;
  }

  Object operand(int i) {
    return first instanceof Object[] all ? all[i] : i == 0 ? first : Objects.requireNonNull(second);
  }

  /** Returns a new list of the operands of a mask, or an empty one for anything else. */
  static List<Object> operandsOf(Object part) {
    List<Object> operands = new ArrayList<>();
    for (int i = 0; part instanceof Mask mask && i < mask.operandCount(); i++) {
      operands.add(mask.operand(i));
    }
    return operands;
  }

  /** Returns the rows that are in both. */
  public Mask and(Rows other) {
    return with(Term.AND, other);
  }

  /** Returns the rows that are in either. */
  public Mask or(Rows other) {
    return with(Term.OR, other);
  }

  /** Returns the rows that are in exactly one of the two. */
  public Mask xor(Rows other) {
    return with(Term.XOR, other);
  }

  /** Returns {@code and(not(other))}. */
  public Mask andNot(Rows other) {
    return with(Term.AND_NOT, other);
  }

  private Mask with(Term operator, Rows other) {
    return Combiner.limited(Combiner.binary(operator, this, other));
  }

  /** Returns the number of rows, without writing them down. */
  public long count() {
    return call().count();
  }

  /** Returns whether there is a row, stopping at the first. */
  public boolean any() {
    return atLeast(1);
  }

  /** Returns whether there are {@code k} rows or more, stopping once there are. */
  public boolean atLeast(long k) {
    return call().atLeast(k);
  }

  /** Returns whether every row of the length is selected, stopping at the first that is not. */
  public boolean all() {
    return !missing().any();
  }

  /**
   * Returns whether every row of {@code [lo, hi)} is selected, stopping at the first that is not.
   * The window is checked like any range.
   */
  public boolean allIn(long lo, long hi) {
    return !missing().and(Masks.range(lo, hi)).any();
  }

  /**
   * Returns the rows as a resident plane. It shares nothing with wrapped memory. It may be a
   * resident operand, or share blocks with some, but keeps alive at most about twice the memory
   * that it uses.
   *
   * <p>A plane cannot tell unknown from false, so {@code not(mask.keep())} has the unknown rows and
   * {@code not(mask)} does not. To use the result in place of a mask that reads nulls, call {@link
   * #keepLane}.
   */
  public Plane keep() {
    return call().keep();
  }

  /**
   * Returns the rows as a resident lane that is null where this mask is unknown, and so can stand
   * for it in any expression. Memory is shared as by {@link #keep}. A mask with a predicate or a
   * boolean lane takes two passes.
   */
  public BoolLane keepLane() {
    BoolLane values = BoolLane.packed(keep());
    boolean nullable =
        Graphs.<Object>postOrder(this, Mask::operandsOf).stream()
            .anyMatch(
                part ->
                    part instanceof BoolLane
                        || (part instanceof Mask mask && mask.term == Term.PREDICATE));
    return nullable
        ? values.withValidity(Combiner.binary(Term.OR, this, Combiner.unary(Term.NOT, this)).keep())
        : values;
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
    call().keepInto(words);
  }

  /**
   * Writes the first {@code out.length} rows from {@code from} on, in ascending order, and returns
   * how many there are. It starts at {@code from} and stops when the array is full; the rest of the
   * array is left alone. The next page starts one past the last row.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= from <= length}
   */
  public int rowsInto(long from, long[] out) {
    return call().rowsInto(from, out);
  }

  /**
   * Does the same with each row as {@code row - from}, which makes a selection vector. It also
   * stops at the first row for which that does not fit an int.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= from <= length}
   */
  public int offsetsInto(long from, int[] out) {
    return call().offsetsInto(from, out);
  }

  /** Passes each row to an action in ascending order. The action may run other masks, or throw. */
  public void forEachRow(LongConsumer action) {
    call().forEachRow(action);
  }

  /** Does the same with each maximal run. Over resident planes, the work follows the runs. */
  public void forEachRun(RunConsumer action) {
    call().forEachRun(action);
  }

  /**
   * Overwrites {@code counts[i]} with the number of rows that are also in {@code facets[i]}, and
   * leaves any further counts alone. The mask is evaluated once, into a buffer of bounded size. The
   * facets are checked as operands are, and can give the length.
   *
   * @throws IllegalArgumentException if there are fewer counts than facets
   */
  public void countEach(Plane[] facets, long[] counts) {
    Checks.nonNull(facets, "facets");
    Planner.prepare(this, facets).countEach(facets, counts);
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. It cannot overflow.
   */
  public long sum(IntLane values) {
    return Aggregates.sum(over(values), values);
  }

  /**
   * Returns the exact sum of the rows' values, skipping nulls: 0 if there are none. Values or
   * partial sums near the limits of a long cost two more passes.
   *
   * @throws ArithmeticException if the total does not fit a long
   */
  public long sum(LongLane values) {
    return Aggregates.sum(over(values), values);
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. The order is fixed by
   * row position. Values are added in order within each aligned 64 rows, those sums in order within
   * each aligned 262,144 rows, and those in order, each from 0.0.
   */
  public double sum(DoubleLane values) {
    return Aggregates.sum(over(values), values);
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalInt min(IntLane values) {
    return Aggregates.extreme(over(values), Fold.MIN, values);
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalLong min(LongLane values) {
    return Aggregates.extreme(over(values), Fold.MIN, values);
  }

  /**
   * Returns the least of the rows' values as {@link Math#min(double, double)} does, skipping nulls.
   */
  public OptionalDouble min(DoubleLane values) {
    return Aggregates.extreme(over(values), Fold.MIN, values);
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalInt max(IntLane values) {
    return Aggregates.extreme(over(values), Fold.MAX, values);
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalLong max(LongLane values) {
    return Aggregates.extreme(over(values), Fold.MAX, values);
  }

  /**
   * Returns the greatest of the rows' values as {@link Math#max(double, double)} does, skipping
   * nulls.
   */
  public OptionalDouble max(DoubleLane values) {
    return Aggregates.extreme(over(values), Fold.MAX, values);
  }

  /**
   * Overwrites {@code counts[k]} with the number of rows whose key is k, skipping null keys.
   *
   * @throws IndexOutOfBoundsException naming a row whose key is outside the array, whose contents
   *     are then unspecified
   */
  public void countBy(IntLane keys, long[] counts) {
    Aggregates.countBy(over(keys), keys, counts);
  }

  /**
   * Overwrites {@code sums[k]} with the sum of the rows whose key is k, skipping rows in which
   * either lane is null.
   *
   * @throws IndexOutOfBoundsException as {@link #countBy} does
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums) {
    Aggregates.sumBy(over(keys, values), keys, values, sums);
  }

  /**
   * Does the same, and overwrites {@code counts[k]} with the number of values in {@code sums[k]}.
   * That tells an empty group, whose sum SQL makes null, from one that sums to zero.
   *
   * @throws IllegalArgumentException unless the outputs are two arrays of one length
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums, long[] counts) {
    Aggregates.sumBy(over(keys, values), keys, values, sums, counts);
  }

  Call call() {
    return Planner.prepare(this, NO_FACETS);
  }

  /** Returns a call on the rows in which no lane is null. */
  Call over(ValueLane... lanes) {
    Mask known = this;
    for (ValueLane lane : lanes) {
      known = known.and(Combiner.validity(lane));
    }
    return known.call();
  }

  /** Returns the rows that are false or unknown, however deep this mask is. */
  Mask missing() {
    Mask rows = Combiner.unary(Term.NOT, Combiner.unary(Term.IS_TRUE, this));
    return new Mask(rows.term, rows.first, null, rows.shape, rows.size, depth);
  }

  /**
   * Describes the expression as {@link #toString} does, then its optimised form and the rules that
   * fired, for people to read. Reads no rows and checks nothing.
   */
  public String explain() {
    return Planner.explain(this);
  }

  /**
   * Returns the calls that build this mask, such as {@code where(plane1).and(gt(lane2, 5))}, for
   * people to read. Operands are numbered in order of first appearance, as they are in exceptions.
   * A part that is used twice is declared first, so the cost follows the number of distinct parts.
   */
  @Override
  public String toString() {
    return Planner.text(this);
  }
}
