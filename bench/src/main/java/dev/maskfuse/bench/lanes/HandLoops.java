package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Worker;

/**
 * Loops that HotSpot vectorises with no flags: they have no branch, and add into an {@code int} a
 * block at a time. They are right only for values as small as those of {@link Columns}, which no
 * difference wraps.
 */
final class HandLoops {
  private static final int BLOCK = 1 << 15;

  private HandLoops() {}

  static Worker<Columns.Work> on(Columns columns) {
    return work -> {
      if (work == Columns.Work.BETWEEN) {
        return count(columns.a, columns.aMin, columns.aMax);
      }
      long total = 0;
      for (int from = 0; from < columns.a.length; from += BLOCK) {
        total +=
            columns.bits == Columns.NARROW
                ? sum(columns, from, from + BLOCK)
                : wideSum(columns, from, from + BLOCK);
      }
      return total;
    };
  }

  static long count(int[] values, int min, int max) {
    long total = 0;
    for (int from = 0; from < values.length; from += BLOCK) {
      total += count(values, min, max, from, from + BLOCK);
    }
    return total;
  }

  private static int count(int[] values, int min, int max, int from, int to) {
    int misses = 0;
    for (int row = from; row < to; row++) {
      misses += outside(values[row], min, max) >>> 31;
    }
    return to - from - misses;
  }

  private static int sum(Columns columns, int from, int to) {
    int sum = 0;
    for (int row = from; row < to; row++) {
      sum += selected(columns, row);
    }
    return sum;
  }

  /** Adds the halves of the values apart, since their sum would overflow an int. */
  private static long wideSum(Columns columns, int from, int to) {
    int low = 0;
    int high = 0;
    for (int row = from; row < to; row++) {
      int value = selected(columns, row);
      low += value & 0xFFFF;
      high += value >> 16;
    }
    return ((long) high << 16) + low;
  }

  private static int selected(Columns columns, int row) {
    int miss =
        outside(columns.a[row], columns.aMin, columns.aMax)
            | outside(columns.b[row], columns.bMin, columns.bMax)
            | (columns.cMax - columns.c[row]);
    return columns.summed[row] & ~(miss >> 31);
  }

  /** Returns a negative number if the value is outside {@code [min, max]}. */
  private static int outside(int value, int min, int max) {
    return (value - min) | (max - value);
  }
}
