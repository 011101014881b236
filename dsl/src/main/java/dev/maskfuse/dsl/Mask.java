package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.dsl.cache.Binding;
import dev.maskfuse.dsl.cache.Call;
import dev.maskfuse.dsl.term.Names;
import dev.maskfuse.dsl.term.Notation;
import dev.maskfuse.dsl.term.Spelling;
import dev.maskfuse.dsl.term.Term;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Search;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.Optional;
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
 * <p>A null argument is a {@link NullPointerException}. A row that has no answer, as when a
 * computed lane overflows, throws only once the pass reaches it. By then an action may have had
 * some rows, and an output array is unspecified unless its terminal says otherwise.
 *
 * <p>The combinators take constant time, and refuse arguments as {@link Masks} does. A mask is
 * planned on its first terminal call, unless one of the same shape has been; its rows are never
 * cached. A shape starts in an interpreter, and the call that finds that it has done enough work
 * compiles it, in a few milliseconds; no other call waits for that. The system property {@code
 * maskfuse.compile} is {@code never}, {@code auto} or {@code always}, and with any other value a
 * terminal other than {@link #cursor} throws an {@link IllegalArgumentException}.
 */
public final class Mask implements Rows {
  /**
   * The deepest nesting; building a deeper mask is an {@link IllegalArgumentException}. A compound
   * mask is nested when it is the argument of a different operator, and always in {@code not},
   * {@code isNotTrue}, {@code andNot} and {@code atLeastOf}. So a chain of calls, such as {@code
   * a.or(b).and(c).or(d)}, may have any length, and so may {@code a.or(b.or(c.or(d)))}.
   */
  public static final int MAX_DEPTH = 10_000;

  private static final Object[] NOTHING = {};

  final Term term;

  /** The number of terms with shared ones repeated, saturating at {@code Integer.MAX_VALUE}. */
  final int size;

  final int depth;

  /** Set by each thread that finds it missing. It is immutable. */
  private @Nullable Call call;

  /** What ran the last terminal that added to this mask, for {@link #explain}. */
  private @Nullable Binding derived;

  Mask(Term term, long size, int depth) {
    this.term = term;
    this.size = (int) Math.min(size, Integer.MAX_VALUE);
    this.depth = depth;
  }

  /** Returns the rows that are in both. */
  public Mask and(Rows other) {
    return with(Op.AND, other, false);
  }

  /** Returns the rows that are in either. */
  public Mask or(Rows other) {
    return with(Op.OR, other, false);
  }

  /** Returns the rows that are in exactly one of the two. */
  public Mask xor(Rows other) {
    return with(Op.XOR, other, false);
  }

  /** Returns {@code and(not(other))}. */
  public Mask andNot(Rows other) {
    return with(Op.AND, other, true);
  }

  private Mask with(Op op, Rows other, boolean negated) {
    return Combiner.limited(Combiner.link(this, op, other, negated));
  }

  /** Returns the number of rows, without writing them down. */
  public long count() {
    return (Long) run(Terminal.COUNT, 0, NOTHING);
  }

  /** Returns whether there is a row, stopping at the first. */
  public boolean any() {
    return (Boolean) run(Terminal.ANY, 0, NOTHING);
  }

  /** Returns whether there are {@code k} rows or more, stopping once there are. */
  public boolean atLeast(long k) {
    return (Boolean) run(Terminal.AT_LEAST, k, NOTHING);
  }

  /** Returns whether every row of the length is selected, stopping at the first that is not. */
  public boolean all() {
    return !(Boolean) runOn(Combiner.notTrue(this), Terminal.ANY);
  }

  /**
   * Returns whether every row of {@code [lo, hi)} is selected, stopping at the first that is not.
   * The window is checked like any range.
   */
  public boolean allIn(long lo, long hi) {
    Mask missing = Combiner.link(Combiner.notTrue(this), Op.AND, Masks.range(lo, hi), false);
    return !(Boolean) runOn(missing, Terminal.ANY);
  }

  /**
   * Returns the rows as a resident plane. It shares nothing with wrapped memory. It may be a
   * resident operand, or share blocks with some, but keeps alive only the memory that it uses.
   *
   * <p>A plane cannot tell unknown from false, so {@code not(mask.keep())} has the unknown rows and
   * {@code not(mask)} does not. To use the result in place of a mask that reads nulls, call {@link
   * #keepLane}.
   */
  public Plane keep() {
    return (Plane) run(Terminal.KEEP, 0, NOTHING);
  }

  /**
   * Returns the rows as a resident lane that is null where this mask is unknown, and so can stand
   * for it in any expression. Memory is shared as by {@link #keep}. A mask with a predicate or a
   * boolean lane takes two passes.
   */
  public BoolLane keepLane() {
    BoolLane values = BoolLane.packed(keep());
    boolean nullable =
        Graphs.postOrder(term, Term::operands).stream()
            .anyMatch(part -> part instanceof Term.Flags || part instanceof Term.Test);
    return nullable
        ? values.withValidity(Combiner.link(this, Op.OR, Combiner.not(this), false).keep())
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
    run(Terminal.KEEP_INTO, 0, words);
  }

  /**
   * Writes the first {@code out.length} rows from {@code from} on, in ascending order, and returns
   * how many there are. It starts at {@code from} and stops when the array is full; the rest of the
   * array is left alone. The next page starts one past the last row.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= from <= length}
   */
  public int rowsInto(long from, long[] out) {
    return (Integer) run(Terminal.ROWS_INTO, from, out);
  }

  /**
   * Does the same with each row as {@code row - from}, which makes a selection vector. It also
   * stops at the first row for which that does not fit an int.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= from <= length}
   */
  public int offsetsInto(long from, int[] out) {
    return (Integer) run(Terminal.OFFSETS_INTO, from, out);
  }

  /** Passes each row to an action in ascending order. The action may run other masks, or throw. */
  public void forEachRow(LongConsumer action) {
    run(Terminal.FOR_EACH_ROW, 0, action);
  }

  /** Does the same with each maximal run. Over resident planes, the work follows the runs. */
  public void forEachRun(RunConsumer action) {
    run(Terminal.FOR_EACH_RUN, 0, action);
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
    run(Terminal.COUNT_EACH, 0, facets, counts);
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. It cannot overflow.
   */
  public long sum(IntLane values) {
    return (Long) overLanes(Terminal.SUM, values);
  }

  /**
   * Returns the exact sum of the rows' values, skipping nulls: 0 if there are none. A partial sum
   * may pass the limits of a long.
   *
   * @throws ArithmeticException if the total does not fit a long
   */
  public long sum(LongLane values) {
    return (Long) overLanes(Terminal.SUM, values);
  }

  /**
   * Returns the sum of the rows' values, skipping nulls: 0 if there are none. The order is fixed by
   * row position. Values are added in order within each aligned 64 rows, those sums in order within
   * each aligned 262,144 rows, and those in order, each from 0.0.
   */
  public double sum(DoubleLane values) {
    return (Double) overLanes(Terminal.SUM, values);
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalInt min(IntLane values) {
    return (OptionalInt) overLanes(Terminal.MIN, values);
  }

  /** Returns the least of the rows' values, skipping nulls, if there is one. */
  public OptionalLong min(LongLane values) {
    return (OptionalLong) overLanes(Terminal.MIN, values);
  }

  /**
   * Returns the least of the rows' values as {@link Math#min(double, double)} does, skipping nulls.
   */
  public OptionalDouble min(DoubleLane values) {
    return (OptionalDouble) overLanes(Terminal.MIN, values);
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalInt max(IntLane values) {
    return (OptionalInt) overLanes(Terminal.MAX, values);
  }

  /** Returns the greatest of the rows' values, skipping nulls, if there is one. */
  public OptionalLong max(LongLane values) {
    return (OptionalLong) overLanes(Terminal.MAX, values);
  }

  /**
   * Returns the greatest of the rows' values as {@link Math#max(double, double)} does, skipping
   * nulls.
   */
  public OptionalDouble max(DoubleLane values) {
    return (OptionalDouble) overLanes(Terminal.MAX, values);
  }

  /**
   * Overwrites {@code counts[k]} with the number of rows whose key is k, skipping null keys.
   *
   * @throws IndexOutOfBoundsException naming a row whose key is outside the array, whose contents
   *     are then unspecified
   */
  public void countBy(IntLane keys, long[] counts) {
    overLanes(Terminal.COUNT_BY, keys, counts);
  }

  /**
   * Overwrites {@code sums[k]} with the sum of the rows whose key is k, skipping rows in which
   * either lane is null.
   *
   * @throws IndexOutOfBoundsException as {@link #countBy} does
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums) {
    overLanes(Terminal.SUM_BY, keys, values, sums);
  }

  /**
   * Does the same, and overwrites {@code counts[k]} with the number of values in {@code sums[k]}.
   * That tells an empty group, whose sum SQL makes null, from one that sums to zero.
   *
   * @throws IllegalArgumentException unless the outputs are two arrays of one length
   */
  public void sumBy(IntLane keys, IntLane values, long[] sums, long[] counts) {
    overLanes(Terminal.SUM_AND_COUNT_BY, keys, values, sums, counts);
  }

  /**
   * Does as {@link #sumBy(IntLane, IntLane, long[])} for longs. A partial sum may pass the limits
   * of a long.
   *
   * @throws ArithmeticException if a total does not fit a long; the array's contents are then
   *     unspecified
   */
  public void sumBy(IntLane keys, LongLane values, long[] sums) {
    overLanes(Terminal.SUM_BY, keys, values, sums);
  }

  /** Does the same, with counts as for {@link #sumBy(IntLane, IntLane, long[], long[])}. */
  public void sumBy(IntLane keys, LongLane values, long[] sums, long[] counts) {
    overLanes(Terminal.SUM_AND_COUNT_BY, keys, values, sums, counts);
  }

  /**
   * Does as {@link #sumBy(IntLane, IntLane, long[])} for doubles. Each sum is added in row order,
   * from 0.0.
   */
  public void sumBy(IntLane keys, DoubleLane values, double[] sums) {
    overLanes(Terminal.SUM_BY, keys, values, sums);
  }

  /** Does the same, with counts as for {@link #sumBy(IntLane, IntLane, long[], long[])}. */
  public void sumBy(IntLane keys, DoubleLane values, double[] sums, long[] counts) {
    overLanes(Terminal.SUM_AND_COUNT_BY, keys, values, sums, counts);
  }

  /**
   * Returns some aggregates of all the rows, as the one group of {@link GroupBy#aggregate} without
   * keys.
   */
  public Totals aggregate(Aggregate... aggregates) {
    return groupBy().aggregate(aggregates);
  }

  /**
   * Groups the rows by any number of lanes of integers, strings or booleans. A null key is a key
   * like any other. Copies the array; {@link GroupBy#aggregate} checks the lanes.
   */
  public GroupBy groupBy(Lane... keys) {
    return new GroupBy(this, keys);
  }

  /**
   * Writes the {@code rows.length} rows with the greatest values, the best first, and returns how
   * many there are. Ties go to the lower row, nulls are skipped, and doubles rank as {@link
   * Double#compare} has them, so NaN is greatest. The rest of the array is left alone, and after an
   * exception all of it. Zones of a resident lane that cannot win are not read.
   */
  public int largestInto(ValueLane lane, long[] rows) {
    return (Integer)
        runOn(and(Combiner.known(lane)), Terminal.LARGEST_INTO, Search.largest(lane, rows, "rows"));
  }

  /** Does the same for the least values. */
  public int smallestInto(ValueLane lane, long[] rows) {
    return (Integer)
        runOn(
            and(Combiner.known(lane)), Terminal.SMALLEST_INTO, Search.smallest(lane, rows, "rows"));
  }

  /**
   * Writes the last {@code out.length} rows below {@code before}, highest first, and returns how
   * many there are. It works backwards and stops when the array is full; the rest of the array is
   * left alone. The next page ends before the last row written.
   *
   * @throws IndexOutOfBoundsException unless {@code 0 <= before <= length}
   */
  public int lastRowsInto(long before, long[] out) {
    return (Integer) run(Terminal.LAST_ROWS_INTO, before, Search.last(before, out, "out"));
  }

  /**
   * Checks the operands, and returns a new cursor before the first row. It reads no rows yet. Its
   * memory is its own, and grows with the mask and not with the rows.
   */
  public RowCursor cursor() {
    Optional<RowCursor> direct =
        term instanceof Term.Members only ? Sieve.cursor(only.plane()) : Optional.empty();
    if (direct.isPresent()) {
      return direct.get();
    }
    long length = call().check(Terminal.CURSOR);
    return call().sieve(length).cursor(length);
  }

  private Object run(Terminal terminal, long number, Object... given) {
    return call().run(terminal, number, given);
  }

  Call call() {
    Call known = call;
    if (known == null) {
      known = new Call(term, size);
      call = known;
    }
    return known;
  }

  Object runOn(Mask other, Terminal terminal, Object... given) {
    derived = other.call().binding();
    return other.run(terminal, 0, given);
  }

  /** Runs a terminal on the rows in which none of its lanes is null. */
  private Object overLanes(Terminal terminal, Object... given) {
    Mask known = this;
    for (int i = 0; i < terminal.lanes(); i++) {
      known = known.and(Combiner.known((ValueLane) given[i]));
    }
    return runOn(known, terminal, given);
  }

  /**
   * Describes the expression as {@link #toString} does, then its optimised form and the rules that
   * fired, for people to read. The source of each kernel that has been compiled for its shape
   * follows, or the reason why one could not be. Reads no rows and checks nothing.
   */
  public String explain() {
    return Call.explain(term, size, call, derived);
  }

  /**
   * Returns the calls that build this mask, such as {@code where(plane1).and(gt(lane2, 5))}, for
   * people to read. Operands are numbered in order of first appearance, as they are in exceptions.
   * A part that is used twice is declared first, so the cost follows the number of distinct parts.
   * It is one line: strings are escaped as in Java, and cut after 100 code points, and a list of
   * values after 100.
   */
  @Override
  public String toString() {
    return Notation.of(term, new Names(new Spelling(term, size).arguments()));
  }
}
