package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Worker;

/**
 * Loops that HotSpot vectorises with no flags: they have no branch, and add into an {@code int} a
 * block at a time. They are right only for values as small as those of {@link Columns}.
 */
final class HandLoops {
  private static final int BLOCK = 1 << 15;

  private HandLoops() {}

  static Worker<Columns.Work> on(Columns columns) {
    return work -> {
      long total = 0;
      for (int from = 0; from < columns.a.length; from += BLOCK) {
        int to = Math.min(columns.a.length, from + BLOCK);
        total +=
            work == Columns.Work.BETWEEN
                ? count(columns.a, from, to)
                : sum(columns.a, columns.b, columns.c, columns.summed, from, to);
      }
      return total;
    };
  }

  private static int count(int[] a, int from, int to) {
    int misses = 0;
    for (int row = from; row < to; row++) {
      misses += outside(a[row], Columns.A_MIN, Columns.A_MAX) >>> 31;
    }
    return to - from - misses;
  }

  private static int sum(int[] a, int[] b, int[] c, int[] summed, int from, int to) {
    int sum = 0;
    for (int row = from; row < to; row++) {
      int miss =
          outside(a[row], Columns.A_MIN, Columns.A_MAX)
              | outside(b[row], Columns.B_MIN, Columns.B_MAX)
              | (Columns.C_MAX - c[row]);
      sum += summed[row] & ~(miss >> 31);
    }
    return sum;
  }

  /** Returns a negative number if the value is outside {@code [min, max]}. */
  private static int outside(int value, int min, int max) {
    return (value - min) | (max - value);
  }
}
