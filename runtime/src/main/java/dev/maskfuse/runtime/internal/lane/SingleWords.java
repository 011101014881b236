package dev.maskfuse.runtime.internal.lane;

import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Zone;
import java.util.Arrays;

/**
 * The work of kernels of version 1 of the contract, which take a lane a word at a time: the 64 rows
 * from {@code row}, with candidates among them that all lie below the length.
 */
public final class SingleWords {
  /** Up to this many of 64 rows are quicker to test one by one. */
  private static final int FEW_ROWS = 24;

  private SingleWords() {}

  /** Returns the candidates whose keys lie from {@code min} to {@code max} inclusive. */
  public static long between(Values values, long row, long candidates, long min, long max) {
    long from = values.narrow ? Math.max(min, Integer.MIN_VALUE) : min;
    long to = values.narrow ? Math.min(max, Integer.MAX_VALUE) : max;
    if (from > to || candidates == 0) {
      return 0;
    }
    Zone zone = values.zone(row);
    if (Long.bitCount(candidates) > FEW_ROWS && row + 64 <= values.length && !values.fallible) {
      return candidates & zone.within(row, from, to);
    }
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= Keys.within(zone.key(row + i), from, to) << i;
    }
    return found;
  }

  /** Returns the candidates whose keys agree with a pattern in the bits of {@code care}. */
  public static long matches(Values values, long row, long candidates, long pattern, long care) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long differing = (values.key(row + i) ^ pattern) & care;
      found |= ((differing - 1) & ~differing) >>> 63 << i;
    }
    return found;
  }

  /** Returns the candidates whose keys are members of a plane. */
  public static long lookup(Values values, long row, long candidates, AbstractPlane allowed) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long key = values.key(row + i);
      found |= (key >= 0 && key < allowed.length() && allowed.has(key) ? 1L : 0) << i;
    }
    return found;
  }

  /** Returns the candidates whose integers are in a sorted array. */
  public static long inSorted(Values values, long row, long candidates, long[] sorted) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      found |= (long) (~Arrays.binarySearch(sorted, values.key(row + i)) >>> 31) << i;
    }
    return found;
  }

  /** Returns the candidates whose doubles are in a sorted array without negative zero. */
  public static long inSorted(Values values, long row, long candidates, double[] sorted) {
    long found = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      double value = Keys.toDouble(values.key(row + i)) + 0.0;
      found |= (!Double.isNaN(value) && Arrays.binarySearch(sorted, value) >= 0 ? 1L : 0) << i;
    }
    return found;
  }

  /** Returns the sum of the candidates' keys, each shifted right and then masked. */
  public static long sum(Values values, long row, long candidates, int shift, long mask) {
    long sum = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      sum += values.key(row + Long.numberOfTrailingZeros(rest)) >> shift & mask;
    }
    return sum;
  }

  /** Returns the sum of the candidates' integers, or {@code unsure} if it may have overflowed. */
  public static long sum(Values values, long row, long candidates, long unsure) {
    if (candidates != 0 && values.zone(row) instanceof IntArray ints) {
      return ints.sum(row, candidates);
    }
    long sum = 0;
    long magnitudes = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long value = values.key(row + Long.numberOfTrailingZeros(rest));
      sum += value;
      magnitudes |= value ^ (value >> 63);
    }
    return magnitudes >>> 56 == 0 ? sum : unsure;
  }

  /** Adds the candidates' doubles in row order. */
  public static double sumDoubles(Values values, long row, long candidates) {
    double sum = 0;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      sum += Keys.toDouble(values.key(row + Long.numberOfTrailingZeros(rest)));
    }
    return sum;
  }

  /** Returns the least of the keys, each XORed with {@code flip}. Among doubles a NaN is least. */
  public static long least(Column lane, long row, long candidates, long flip) {
    long least = Long.MAX_VALUE;
    for (long rest = candidates; rest != 0; rest &= rest - 1) {
      long key = lane.values.key(row + Long.numberOfTrailingZeros(rest));
      if (lane instanceof DoubleColumn && Keys.isNaN(key)) {
        return Long.MIN_VALUE;
      }
      least = Math.min(least, key ^ flip);
    }
    return least;
  }
}
