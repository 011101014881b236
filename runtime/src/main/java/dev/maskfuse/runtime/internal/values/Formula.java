package dev.maskfuse.runtime.internal.values;

/**
 * The keys of a computed lane, which are worked out a chunk at a time. Where an integer overflows,
 * {@link #key} throws, and the other readers give any key and add the row to {@link Overflows}.
 */
public final class Formula extends Zone {
  /** The most operations in a lane, counting a shared one at each use. It bounds the recursion. */
  public static final int MAX_SIZE = 1_000;

  /** Some values, and whether their keys are those of doubles. */
  public record Input(Values values, boolean doubles) {
    double number(long key) {
      return doubles ? Keys.toDouble(key) : (double) key;
    }

    int size() {
      return values.formula().map(formula -> formula.size).orElse(0);
    }
  }

  public final Input left;
  public final Input right;

  private final Operation operation;
  private final int size;
  private final boolean doubles;

  /** Whether the inputs' bounds leave room for this operation to overflow. */
  private final boolean checked;

  private final KeyRange range = new KeyRange();

  private Formula(Operation operation, Input left, Input right) {
    this.operation = operation;
    this.left = left;
    this.right = right;
    size = 1 + left.size() + right.size();
    doubles = left.doubles || right.doubles;
    boolean overflows = false;
    for (long a : new long[] {left.values.least, left.values.greatest}) {
      for (long b : new long[] {right.values.least, right.values.greatest}) {
        overflows |= operation.overflows(a, b);
        range.offer(operation.apply(a, b));
      }
    }
    checked = overflows && !doubles;
    if (overflows || doubles) {
      range.offer(Long.MIN_VALUE);
      range.offer(Long.MAX_VALUE);
    }
  }

  /**
   * Returns the results of an operation on two inputs of one length: doubles if either has them.
   *
   * @throws IllegalArgumentException if that takes more than {@link #MAX_SIZE} operations
   */
  public static Values of(Operation operation, Input left, Input right) {
    assert left.values.length == right.values.length;
    Formula formula = new Formula(operation, left, right);
    if (formula.size > MAX_SIZE) {
      throw new IllegalArgumentException(
          "A computed lane may take at most %s operations. Copy a part of it with LongLane.of or DoubleLane.of."
              .formatted(MAX_SIZE));
    }
    return Values.computed(
        formula,
        left.values.length,
        formula.range,
        formula.checked || left.values.fallible || right.values.fallible);
  }

  @Override
  public long key(long row) {
    long a = left.values.key(row);
    long b = right.values.key(row);
    if (checked && operation.overflows(a, b)) {
      throw new ArithmeticException(
          "Row %s overflows a long: %s %s %s".formatted(row, a, operation.symbol, b));
    }
    return doubles ? ofDoubles(a, b) : operation.apply(a, b);
  }

  private long ofDoubles(long a, long b) {
    return Keys.of(operation.apply(left.number(a), right.number(b)));
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    left.values.zone(row).read(row, count, keys, space);
    long[] others = space.push();
    right.values.zone(row).read(row, count, others, space);
    combine(keys, others, keys, count, space.overflows);
    space.pop();
  }

  @Override
  void gather(Picks picks, long[] keys, Workspace space) {
    picks.peek(left.values, keys, space);
    long[] others = space.push();
    picks.peek(right.values, others, space);
    combine(keys, others, keys, picks.size, space.overflows);
    space.pop();
  }

  /** Applies the operation to the keys of its inputs. The results may overwrite either. */
  public void combine(long[] a, long[] b, long[] results, int count, Overflows overflows) {
    if (doubles) {
      for (int i = 0; i < count; i++) {
        results[i] = ofDoubles(a[i], b[i]);
      }
      return;
    }
    if (checked && !operation.fits(left.values.bits(a, count), right.values.bits(b, count))) {
      for (int i = 0; i < count; i++) {
        if (operation.overflows(a[i], b[i])) {
          overflows.add(i);
        }
      }
    }
    operation.apply(a, b, results, count);
  }

  @Override
  long sizeInBytes() {
    return 120 + left.values.sizeInBytes() + right.values.sizeInBytes();
  }
}
