package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bits.Pool;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.sieve.Criterion;
import dev.maskfuse.runtime.internal.sieve.CriterionTree;
import dev.maskfuse.runtime.internal.sieve.InList;
import dev.maskfuse.runtime.internal.sieve.LaneMemory;
import dev.maskfuse.runtime.internal.sieve.StringCriteria;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.TreePlane;
import dev.maskfuse.runtime.internal.values.Keys;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The part of an expression that reads lanes, for one call. It chooses for each block in which
 * order to test its predicates, and whether to scan the rows or pick them.
 *
 * <p>A kernel makes {@linkplain Clause clauses} of checked arguments, and {@linkplain #select
 * selects} one. It then {@linkplain #enter enters} the blocks of its walk, and passes each batch
 * through. The predicates ignore nulls, which are the caller's business.
 */
public final class Sieve implements AutoCloseable {
  private static final int NOT_POOLED = -1;
  private static final Pool<Sieve> POOL = new Pool<>(Sieve::new);

  final CriterionTree tree = new CriterionTree();
  private final InList listed = new InList();
  private final int member;

  private Sieve(int member) {
    this.member = member;
  }

  /** Returns an empty sieve, the caller's until it is closed. Never waits. */
  public static Sieve borrow() {
    return POOL.take();
  }

  /** Returns a new one, which need not be closed. */
  public static Sieve create() {
    return new Sieve(NOT_POOLED);
  }

  /** Returns no rows, and drops any values that are {@linkplain #integer listed}. */
  public Clause none() {
    listed.clear();
    return tree.none();
  }

  /** Returns the members of an operand, which nothing else may now descend. */
  public Clause rows(Operand operand) {
    return tree.rows(operand);
  }

  /** Returns the rows {@code [lo, hi)}. */
  public Clause range(long lo, long hi) {
    return tree.range(lo, hi);
  }

  /** Tests for a value from {@code min} to {@code max} inclusive. */
  public Clause between(IntegerLane lane, long min, long max) {
    return tree.between(Lanes.values(lane), min, max);
  }

  /** Tests for {@code min <= value && value <= max}. */
  public Clause between(DoubleLane lane, double min, double max) {
    return min <= max
        ? tree.between(Lanes.values(lane), Keys.first(min), Keys.last(max))
        : tree.none();
  }

  /** Tests for a string from {@code min} to {@code max} inclusive. */
  public Clause between(StringLane lane, String min, String max) {
    return StringCriteria.between(tree, (StringColumn) lane, min, true, max, true);
  }

  /** Compares with a string. */
  public Clause compare(StringLane lane, Comparison comparison, String value) {
    boolean hasMin = comparison != Comparison.LT && comparison != Comparison.LE;
    boolean hasMax = comparison != Comparison.GT && comparison != Comparison.GE;
    return StringCriteria.between(
        tree,
        (StringColumn) lane,
        hasMin ? value : "",
        comparison != Comparison.GT,
        hasMax ? value : null,
        comparison != Comparison.LT);
  }

  /** Compares two lanes of integers, or two of doubles. */
  public Clause compare(ValueLane left, Comparison comparison, ValueLane right) {
    boolean swapped = comparison == Comparison.GT || comparison == Comparison.GE;
    return tree.compare(
        Lanes.values(swapped ? right : left),
        Lanes.values(swapped ? left : right),
        /* ifLess= */ comparison != Comparison.EQ,
        /* ifEqual= */ comparison != Comparison.LT && comparison != Comparison.GT,
        /* doubles= */ left instanceof DoubleColumn);
  }

  /** Tests for a string with a prefix. */
  public Clause startsWith(StringLane lane, String prefix) {
    return StringCriteria.startsWith(tree, (StringColumn) lane, prefix);
  }

  /** Tests for a string that a predicate accepts. */
  public Clause matches(StringLane lane, Predicate<String> predicate) {
    return StringCriteria.matches(tree, (StringColumn) lane, predicate);
  }

  /** Tests for {@code ((value ^ pattern) & care) == 0}, in the lane's width. */
  public Clause matches(IntegerLane lane, long pattern, long care) {
    return tree.matches(Lanes.values(lane), pattern, Lanes.inWidth(lane, care));
  }

  /** Tests for a value that is a member of a plane. */
  public Clause lookup(IntLane keys, Plane allowed) {
    return tree.lookup(Lanes.values(keys), (AbstractPlane) allowed);
  }

  /** Lists a value for the next {@link #oneOf}. */
  public Sieve integer(long value) {
    listed.add(value);
    return this;
  }

  /** Lists a value for the next {@link #oneOf}. */
  public Sieve real(double value) {
    listed.add(value);
    return this;
  }

  /** Lists a value for the next {@link #oneOf}, unless it is null. */
  public Sieve string(@Nullable String value) {
    if (value != null) {
      listed.add(value);
    }
    return this;
  }

  /** Tests for one of the values that have been listed since the last such call. */
  public Clause oneOf(Lane lane) {
    return listed.take(tree, lane);
  }

  /** Tests for one of some values, which it copies. */
  public Clause in(IntegerLane lane, long[] values) {
    for (long value : values) {
      listed.add(value);
    }
    return oneOf(lane);
  }

  /** Tests for one of some values, which it copies. */
  public Clause in(DoubleLane lane, double[] values) {
    for (double value : values) {
      listed.add(value);
    }
    return oneOf(lane);
  }

  /** Tests for one of some strings, none of them null, which it copies. */
  public Clause in(StringLane lane, String[] values) {
    for (String value : values) {
      listed.add(value);
    }
    return oneOf(lane);
  }

  /** Prepares some values for any number of calls of {@link #inSet}. */
  public static long[] set(long[] values) {
    InList all = new InList();
    LongStream.of(values).forEach(all::add);
    return all.sortedKeys();
  }

  /** Prepares some values for any number of calls of {@link #inSet}. */
  public static long[] set(double[] values) {
    InList all = new InList();
    DoubleStream.of(values).forEach(all::add);
    return all.sortedKeys();
  }

  /** Tests for a value in a {@linkplain #set(long[]) set} of the lane's kind, which it borrows. */
  public Clause inSet(ValueLane lane, long[] set) {
    return tree.in(Lanes.values(lane), set, set.length);
  }

  /** Makes a clause the whole of this sieve. */
  public void select(Clause clause) {
    tree.select((Criterion) clause);
  }

  /** Moves to the root block, or to a child of the block that was last entered one level up. */
  public void enter(Batch batch, long start, int shift) {
    tree.enter(batch.schedule, start, shift);
  }

  /** Returns the children of that block that may hold a row that passes. */
  public long may() {
    return tree.may();
  }

  /** Returns those that hold only such rows. */
  public long must() {
    return tree.must();
  }

  /**
   * Returns those of a batch's rows that lie within the bounds and pass. Its span was entered last.
   */
  public long[] keep(Batch batch, long[] words) {
    long[] kept = batch.copy(words);
    tree.sift(kept, batch.lanes());
    return kept;
  }

  /** Returns their number. */
  public long count(Batch batch, long[] words) {
    LaneMemory memory = batch.lanes();
    long[] rest = batch.copy(words);
    long fused = memory.fused.count(tree, rest);
    return fused + tree.sift(rest, memory) + batch.schedule.fullRows();
  }

  /**
   * Returns the rows below a length that pass. The sieve must be one that was {@linkplain #create
   * created}, and nothing else may now use it.
   */
  public RowCursor cursor(long length) {
    assert member == NOT_POOLED;
    return tree.soleRows()
        .flatMap(only -> cursor(only.operand()))
        .orElseGet(() -> new SieveCursor(tree, length));
  }

  /** Returns a cursor over one operand if that needs no sieve, and so is quicker to make. */
  public static Optional<RowCursor> cursor(Operand rows) {
    return rows instanceof TreePlane plane ? Optional.of(new PlaneCursor(plane)) : Optional.empty();
  }

  /** Lets go of all that it was given, and gives the memory back. Call it only once. */
  @Override
  public void close() {
    tree.clear();
    listed.clear();
    if (member != NOT_POOLED) {
      POOL.release(member);
    }
  }
}
