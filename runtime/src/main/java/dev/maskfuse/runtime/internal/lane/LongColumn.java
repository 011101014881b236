package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.Loops;
import dev.maskfuse.runtime.kernel.Operand;

/** A slice of a long array. */
public final class LongColumn extends IntegerColumn implements LongLane {
  private final long[] values;

  /** Takes its length from {@code valid}. */
  public LongColumn(long[] values, int offset, Operand valid) {
    super(offset, valid);
    this.values = values;
  }

  @Override
  public LongLane withValidity(Plane rows) {
    return new LongColumn(values, offset, restrict(rows));
  }

  @Override
  public long get(long row) {
    return isNull(row) ? 0 : values[index(row)];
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
    if (isDense(row, candidates)) {
      return candidates & Loops.ACTIVE.between(values, index(row), min, max);
    }
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= Loops.within(values[index(row) + i], min, max) << i;
    }
    return found;
  }

  @Override
  public long matches(long row, long candidates, long pattern, long care) {
    return pickMatches(row, candidates, pattern, care);
  }

  /** Returns the sum of the candidates' values, or {@code unsure} if it may have overflowed. */
  public long sum(long row, long candidates, long unsure) {
    long sum = 0;
    long magnitudes = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long value = values[index(row) + Long.numberOfTrailingZeros(rest)];
      sum += value;
      magnitudes |= value ^ (value >> 63);
    }
    return magnitudes >>> 56 == 0 ? sum : unsure;
  }

  /** Returns the sum of the values' signed high halves, or of their unsigned low halves. */
  public long sumHalves(long row, long candidates, boolean high) {
    long sum = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long value = values[index(row) + Long.numberOfTrailingZeros(rest)];
      sum += high ? value >> 32 : value & 0xFFFF_FFFFL;
    }
    return sum;
  }
}
