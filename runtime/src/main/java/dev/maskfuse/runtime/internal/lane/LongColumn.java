package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Loops;
import dev.maskfuse.runtime.kernel.Operand;
import org.jspecify.annotations.Nullable;

/** A slice of an array of longs, or a buffer of numbers that widen to them. */
public final class LongColumn extends IntegerColumn implements LongLane {
  private final long[] values;

  /** Takes its length from {@code valid}. */
  public LongColumn(long[] values, int offset, Operand valid) {
    this(values, null, offset, valid);
  }

  /** Has no nulls. */
  public LongColumn(BufferValues buffer) {
    this(new long[0], buffer, 0, allValid(buffer));
  }

  private LongColumn(long[] values, @Nullable BufferValues buffer, int offset, Operand valid) {
    super(buffer, offset, valid);
    this.values = values;
  }

  @Override
  public LongColumn open() {
    return buffer == null ? this : new LongColumn(new long[windowSize()], buffer, 0, valid);
  }

  @Override
  void copy(BufferValues from, int row, int count) {
    from.copy(row, values, count);
  }

  @Override
  void copyOne(BufferValues from, int row, int index) {
    values[index] = from.integer(row);
  }

  @Override
  public LongLane withValidity(Plane rows) {
    return new LongColumn(values, buffer, offset, restrict(rows));
  }

  @Override
  public long get(long row) {
    return isNull(row)
        ? 0
        : buffer == null ? values[offset + (int) row] : buffer.integer((int) row);
  }

  @Override
  long at(int index) {
    return values[index];
  }

  @Override
  public long between(long row, long candidates, long min, long max) {
    if (min > max) {
      return 0;
    }
    int first = index(row, candidates);
    if (isDense(row, candidates)) {
      return candidates & Loops.ACTIVE.between(values, first, min, max);
    }
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= Loops.within(values[first + i], min, max) << i;
    }
    return found;
  }

  @Override
  public long matches(long row, long candidates, long pattern, long care) {
    return pickMatches(row, candidates, pattern, care);
  }

  /** Returns the sum of the candidates' values, or {@code unsure} if it may have overflowed. */
  public long sum(long row, long candidates, long unsure) {
    int first = index(row, candidates);
    long sum = 0;
    long magnitudes = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long value = values[first + Long.numberOfTrailingZeros(rest)];
      sum += value;
      magnitudes |= value ^ (value >> 63);
    }
    return magnitudes >>> 56 == 0 ? sum : unsure;
  }

  /** Returns the sum of the values' signed high halves, or of their unsigned low halves. */
  public long sumHalves(long row, long candidates, boolean high) {
    int first = index(row, candidates);
    long sum = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long value = values[first + Long.numberOfTrailingZeros(rest)];
      sum += high ? value >> 32 : value & 0xFFFF_FFFFL;
    }
    return sum;
  }
}
