package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A lane of integers. What is not tuned for one width is written here once. */
public abstract sealed class IntegerColumn extends Column permits IntColumn, LongColumn {
  IntegerColumn(@Nullable BufferValues buffer, int offset, Operand valid) {
    super(buffer, offset, valid);
  }

  /** Returns the value at an index of the array. */
  abstract long at(int index);

  /** Returns the candidates whose values lie from {@code min} to {@code max} inclusive. */
  public abstract long between(long row, long candidates, long min, long max);

  /** Returns the candidates whose values agree with a pattern in the bits of {@code care}. */
  public abstract long matches(long row, long candidates, long pattern, long care);

  /** Returns the candidates whose values are in a sorted array. */
  public final long inSorted(long row, long candidates, long[] values) {
    int first = index(row, candidates);
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= (long) (~Arrays.binarySearch(values, at(first + i)) >>> 31) << i;
    }
    return found;
  }

  /** Returns the least of the candidates' values, each first XORed with {@code flip}. */
  public final long least(long row, long candidates, long flip) {
    int first = index(row, candidates);
    long least = Long.MAX_VALUE;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      least = Math.min(least, at(first + Long.numberOfTrailingZeros(rest)) ^ flip);
    }
    return least;
  }

  final long pickMatches(long row, long candidates, long pattern, long care) {
    int first = index(row, candidates);
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long differing = (at(first + i) ^ pattern) & care;
      found |= ((differing - 1) & ~differing) >>> 63 << i;
    }
    return found;
  }
}
