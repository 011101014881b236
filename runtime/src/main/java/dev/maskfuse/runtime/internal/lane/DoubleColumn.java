package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Loops;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A slice of an array of doubles, or a buffer of numbers that widen to them. */
public final class DoubleColumn extends Column implements DoubleLane {
  private final double[] values;

  /** Takes its length from {@code valid}. */
  public DoubleColumn(double[] values, int offset, Operand valid) {
    this(values, null, offset, valid);
  }

  /** Has no nulls. */
  public DoubleColumn(BufferValues buffer) {
    this(new double[0], buffer, 0, allValid(buffer));
  }

  private DoubleColumn(double[] values, @Nullable BufferValues buffer, int offset, Operand valid) {
    super(buffer, offset, valid);
    this.values = values;
  }

  @Override
  public DoubleColumn open() {
    return buffer == null ? this : new DoubleColumn(new double[windowSize()], buffer, 0, valid);
  }

  @Override
  void copy(BufferValues from, int row, int count) {
    from.copy(row, values, count);
  }

  @Override
  void copyOne(BufferValues from, int row, int index) {
    values[index] = from.real(row);
  }

  @Override
  public DoubleLane withValidity(Plane rows) {
    return new DoubleColumn(values, buffer, offset, restrict(rows));
  }

  @Override
  public double get(long row) {
    return isNull(row) ? 0 : buffer == null ? values[offset + (int) row] : buffer.real((int) row);
  }

  /** Returns the candidates for which {@code min <= value && value <= max}. */
  public long between(long row, long candidates, double min, double max) {
    if (!(min <= max)) {
      return 0;
    }
    int first = index(row, candidates);
    if (isDense(row, candidates)) {
      return candidates & Loops.ACTIVE.between(values, first, min, max);
    }
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= Loops.within(Loops.rank(values[first + i]), Loops.rank(min), Loops.rank(max)) << i;
    }
    return found;
  }

  /** Returns the candidates whose values are in a sorted array without negative zero. */
  public long inSorted(long row, long candidates, double[] sorted) {
    int first = index(row, candidates);
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      double value = values[first + i] + 0.0;
      found |= (!Double.isNaN(value) && Arrays.binarySearch(sorted, value) >= 0 ? 1L : 0) << i;
    }
    return found;
  }

  /** Adds the candidates' values in row order. */
  public double sum(long row, long candidates) {
    int first = index(row, candidates);
    double sum = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      sum += values[first + Long.numberOfTrailingZeros(rest)];
    }
    return sum;
  }

  /** Returns the least {@link #key} of the values, each XORed with {@code flip}; a NaN is least. */
  public long least(long row, long candidates, long flip) {
    int first = index(row, candidates);
    long least = Long.MAX_VALUE;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      double value = values[first + Long.numberOfTrailingZeros(rest)];
      if (Double.isNaN(value)) {
        return Long.MIN_VALUE;
      }
      least = Math.min(least, key(Double.doubleToRawLongBits(value)) ^ flip);
    }
    return least;
  }

  /** Maps a double's bits to a long in the order of {@link Math#min}, and back again. */
  public static long key(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }
}
