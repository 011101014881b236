package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes the criteria of one call, and takes them through its blocks and batches. */
public final class CriterionTree {
  /** How many criteria of a class it keeps between calls: fewer of those that have tables. */
  private static final int KEPT = 128;

  private static final int KEPT_TABLES = 16;

  /** The most bytes in one call's tables of keys. Larger ones would miss the cache anyway. */
  private static final long TABLE_BYTES = 64 << 20;

  private final Stock<OperandRows> operands = new Stock<>(KEPT, () -> new OperandRows(this));
  private final Stock<RangeRows> ranges = new Stock<>(KEPT, () -> new RangeRows(this));
  private final Stock<IntervalTest> intervals = new Stock<>(KEPT, () -> new IntervalTest(this));
  private final Stock<PatternTest> patterns = new Stock<>(KEPT, () -> new PatternTest(this));
  private final Stock<PairTest> pairs = new Stock<>(KEPT, () -> new PairTest(this));
  private final Stock<SetTest> sets = new Stock<>(KEPT_TABLES, () -> new SetTest(this));
  private final Stock<LookupTest> lookups = new Stock<>(KEPT_TABLES, () -> new LookupTest(this));
  private final Stock<EntryTest> entries = new Stock<>(KEPT, () -> new EntryTest(this));
  private final Stock<CheckedCodes> checkedCodes = new Stock<>(KEPT, () -> new CheckedCodes(this));
  private final Stock<Conjunction> conjunctions = new Stock<>(KEPT, () -> new Conjunction(this));
  private final Stock<Parity> parities = new Stock<>(KEPT, () -> new Parity(this));
  private final Stock<SharedTerm> shared = new Stock<>(KEPT, () -> new SharedTerm(this));
  private final Stock<?>[] stocks = {
    operands,
    ranges,
    intervals,
    patterns,
    pairs,
    sets,
    lookups,
    entries,
    checkedCodes,
    conjunctions,
    parities,
    shared
  };

  private final Criterion nothing = new RangeRows(this);
  private List<Leaf> leaves = new ArrayList<>();
  Criterion root = nothing;
  private int rootShift;
  private long reserved;

  /** Whether a leaf has had no answer for some row of the batch. */
  boolean faulted;

  private boolean mayFault;

  private <T extends Leaf> T add(T leaf) {
    leaves.add(leaf);
    mayFault |= leaf.mayFault();
    return leaf;
  }

  /** Returns no rows. */
  public Criterion none() {
    return nothing;
  }

  /** Returns the members of an operand. */
  public Criterion rows(Operand operand) {
    if (operand instanceof UniformOperand) {
      return operand.top().may() == 0 ? nothing : nothing.not();
    }
    return add(operands.take().of(operand));
  }

  /** Returns the rows {@code [lo, hi)}. */
  public Criterion range(long lo, long hi) {
    return add(ranges.take().of(lo, hi));
  }

  /** Tests for a key from {@code min} to {@code max} inclusive. */
  public Criterion between(Values values, long min, long max) {
    long least = values.narrow ? Math.max(min, Integer.MIN_VALUE) : min;
    long greatest = values.narrow ? Math.min(max, Integer.MAX_VALUE) : max;
    return least > greatest ? none() : add(intervals.take().of(values, least, greatest));
  }

  /** Tests for a key that agrees with a pattern in the bits of {@code care}. */
  public Criterion matches(Values values, long pattern, long care) {
    return add(patterns.take().of(values, pattern, care));
  }

  /** Tests for a key that is less than another lane's, equal to it, or either. */
  public Criterion compare(
      Values left, Values right, boolean ifLess, boolean ifEqual, boolean doubles) {
    return add(pairs.take().of(left, right, ifLess, ifEqual, doubles));
  }

  /**
   * Tests for one of the first keys of an array, which are sorted and distinct, and which it
   * borrows.
   */
  public Criterion in(Values values, long[] keys, int size) {
    if (size == 0) {
      return none();
    }
    return keys[size - 1] - keys[0] == size - 1
        ? between(values, keys[0], keys[size - 1])
        : add(sets.take().of(values, keys, size));
  }

  /** Tests for a key that is a member of a plane. */
  public Criterion lookup(Values values, AbstractPlane allowed) {
    return allowed.length() == 0 ? none() : add(lookups.take().of(values, allowed));
  }

  Criterion entries(
      Values codes, List<String> dictionary, Predicate<String> accepts, boolean users) {
    return add(entries.take().of(codes, dictionary, accepts, users));
  }

  /** Takes room for a table, or returns false. */
  boolean reserve(long bytes) {
    boolean fits = bytes <= TABLE_BYTES - reserved;
    reserved += fits ? bytes : 0;
    return fits;
  }

  CheckedCodes checkedCodes() {
    return checkedCodes.take();
  }

  Conjunction conjunction() {
    return conjunctions.take();
  }

  Parity parity() {
    return parities.take();
  }

  Criterion share(Criterion term) {
    return shared.take().of(term);
  }

  /** Makes a criterion the root. */
  public void select(Criterion whole) {
    root = whole;
  }

  /** Moves to the root block, or to a child of the block last entered one level up. */
  public void enter(Schedule schedule, long start, int shift) {
    enter(start, shift);
    if (shift == rootShift) {
      limit(schedule);
    }
  }

  /** Makes a schedule's batches small enough for the arrays that this tree needs. */
  public void limit(Schedule schedule) {
    schedule.expectArrays(shared.size() / 2);
  }

  /** Moves to a block likewise, outside any batch. */
  public void enter(long start, int shift) {
    rootShift = Math.max(rootShift, shift);
    for (int k = 0; k < leaves.size(); k++) {
      leaves.get(k).summarise(start, shift, shift == rootShift);
    }
    combine();
  }

  /** Returns the root, if the tree is no more than the members of one operand. */
  public Optional<OperandRows> soleRows() {
    return root instanceof OperandRows only ? Optional.of(only) : Optional.empty();
  }

  /** Picks the words of a window that may hold a row, for a caller that has no walk to do so. */
  public void pick(LaneMemory memory) {
    WordPicker.pick(this, leaves, memory);
  }

  /** Returns each leaf's two summaries, for a caller that is about to put others in their place. */
  long[] summaries() {
    long[] summaries = new long[2 * leaves.size()];
    for (int k = 0; k < leaves.size(); k++) {
      summaries[2 * k] = leaves.get(k).may;
      summaries[2 * k + 1] = leaves.get(k).must;
    }
    return summaries;
  }

  void restore(long[] summaries) {
    for (int k = 0; k < leaves.size(); k++) {
      leaves.get(k).may = summaries[2 * k];
      leaves.get(k).must = summaries[2 * k + 1];
    }
    combine();
  }

  /** Works out the root's summaries from the leaves'. */
  void combine() {
    for (int k = 0; k < shared.size(); k++) {
      shared.get(k).summarise();
    }
    root.combine();
  }

  /** Returns the children of the current block that may hold a row that passes. */
  public long may() {
    return root.may;
  }

  /** Returns those that hold only such rows. */
  public long must() {
    return root.must;
  }

  /**
   * Clears the rows of a batch that fail, and returns how many are left. They lie within the
   * bounds.
   */
  public int sift(long[] words, LaneMemory memory) {
    int rows = memory.count(words);
    if (rows == 0) {
      return 0;
    }
    faulted = false;
    long[] candidates = mayFault ? memory.push(words) : words;
    for (int k = 0; k < shared.size(); k++) {
      shared.get(k).compute(words, rows, memory);
    }
    int left = root.sift(words, rows, memory);
    if (faulted) {
      Faults.check(this, leaves, candidates, rows, memory);
    }
    memory.pop(shared.size() + (mayFault ? 1 : 0));
    return left;
  }

  /** Lets go of one call's arguments. */
  public void clear() {
    for (Stock<?> stock : stocks) {
      stock.clear();
    }
    leaves = leaves.size() > stocks.length * KEPT ? new ArrayList<>() : leaves;
    leaves.clear();
    nothing.clear();
    root = nothing;
    rootShift = 0;
    reserved = 0;
    mayFault = false;
  }
}
