package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Loops;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.kernel.Operand;
import org.jspecify.annotations.Nullable;

/** A slice of an array of ints, or a buffer of numbers that widen to them. */
public final class IntColumn extends IntegerColumn implements IntLane {
  private final int[] values;

  /** Takes its length from {@code valid}. */
  public IntColumn(int[] values, int offset, Operand valid) {
    this(values, null, offset, valid);
  }

  /** Has no nulls. */
  public IntColumn(BufferValues buffer) {
    this(new int[0], buffer, 0, allValid(buffer));
  }

  private IntColumn(int[] values, @Nullable BufferValues buffer, int offset, Operand valid) {
    super(buffer, offset, valid);
    this.values = values;
  }

  @Override
  public IntColumn open() {
    return buffer == null ? this : new IntColumn(new int[windowSize()], buffer, 0, valid);
  }

  @Override
  void copy(BufferValues from, int row, int count) {
    from.copy(row, values, count);
  }

  @Override
  void copyOne(BufferValues from, int row, int index) {
    values[index] = (int) from.integer(row);
  }

  @Override
  public IntLane withValidity(Plane rows) {
    return new IntColumn(values, buffer, offset, restrict(rows));
  }

  @Override
  public int get(long row) {
    return isNull(row) ? 0 : value(row);
  }

  /** Returns a row's value, null or not. */
  public int value(long row) {
    return buffer == null ? values[offset + (int) row] : (int) buffer.integer((int) row);
  }

  @Override
  long at(int index) {
    return values[index];
  }

  @Override
  public long between(long row, long candidates, long min, long max) {
    long from = Math.max(min, Integer.MIN_VALUE);
    long to = Math.min(max, Integer.MAX_VALUE);
    if (from > to) {
      return 0;
    }
    int first = index(row, candidates);
    if (isDense(row, candidates)) {
      return candidates & Loops.ACTIVE.between(values, first, (int) from, (int) to);
    }
    long width = to - from + 1;
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int distance = values[first + Long.numberOfTrailingZeros(rest)] - (int) from;
      found |= Long.lowestOneBit(rest) & ((Integer.toUnsignedLong(distance) - width) >> 63);
    }
    return found;
  }

  @Override
  public long matches(long row, long candidates, long pattern, long care) {
    return pickMatches(row, candidates, pattern, care & 0xFFFF_FFFFL);
  }

  /** Returns the candidates whose values are members of a plane. */
  public long lookup(long row, long candidates, AbstractPlane allowed) {
    int first = index(row, candidates);
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      int key = values[first + i];
      if (key >= 0 && key < allowed.length()) {
        found |= (allowed.has(key) ? 1L : 0) << i;
      }
    }
    return found;
  }

  /** Returns the sum of the candidates' values. */
  public long sum(long row, long candidates) {
    int first = index(row, candidates);
    if (Long.bitCount(candidates) > Loops.FEW_TERMS && row + 64 <= length()) {
      return Loops.ACTIVE.sum(values, first, candidates);
    }
    return Loops.pickSum(values, first, candidates);
  }
}
