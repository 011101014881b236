package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;

/**
 * Finds the rows of {@link Slices} whose codes lie in an interval. Where most words have candidates
 * it <em>sweeps</em> four slices at a time, in loops that HotSpot vectorises.
 */
final class SliceScan {
  /**
   * With fewer words in this many that have candidates, each is taken alone; see {@code
   * ColumnBench}.
   */
  private static final int SPARSE = 6;

  /** Codes wider than this are first compared by their top bits alone, which leaves few ties. */
  private static final int WIDE = 20;

  private static final int TOP_BITS = 12;

  private SliceScan() {}

  /** Clears the rows outside {@code [min, max]}, for {@code 0 <= min <= max <= greatestCode()}. */
  static void between(
      Slices slices, Stretch stretch, long[] words, long min, long max, Workspace space) {
    if (!stretch.consecutive || isSparse(words, stretch.from, stretch.to)) {
      for (int i = stretch.from; i < stretch.to; i++) {
        if (words[i] != 0) {
          words[i] = between(slices, stretch.word(i), words[i], min, max);
        }
      }
      return;
    }
    int from = stretch.word(stretch.from);
    int to = from + stretch.size();
    long[] rows = from == stretch.from ? words : space.low;
    if (rows != words) {
      System.arraycopy(words, stretch.from, rows, from, to - from);
    }
    if (slices.width() <= WIDE || !byTopBits(slices, rows, min, max, from, to, space)) {
      sweep(slices, 0, rows, min, max, from, to, space.high);
    }
    if (rows != words) {
      System.arraycopy(rows, from, words, stretch.from, to - from);
    }
  }

  /** Judges by a sample, which is enough to choose between two ways that are both right. */
  static boolean isSparse(long[] words, int from, int to) {
    int step = (to - from) / 64 | 1;
    int sampled = 0;
    int busy = 0;
    for (int i = from; i < to; i += step, sampled++) {
      busy += (int) ((words[i] | -words[i]) >>> 63);
    }
    return SPARSE * busy < sampled;
  }

  /** Compares from the top bit down, until no candidate is tied with an end. */
  private static long between(Slices slices, int word, long candidates, long min, long max) {
    long atMin = candidates;
    long atMax = candidates;
    for (int bit = slices.width() - 1; bit >= 0 && (atMin | atMax) != 0; bit--) {
      long ones = slices.slice(bit)[word];
      long minBit = -(min >>> bit & 1);
      long maxBit = -(max >>> bit & 1);
      candidates &= ~((atMin & minBit & ~ones) | (atMax & ones & ~maxBit));
      atMin &= ~(ones ^ minBit);
      atMax &= ~(ones ^ maxBit);
    }
    return candidates;
  }

  /** Returns false, having changed nothing, if the top bits leave many ties. */
  private static boolean byTopBits(
      Slices slices, long[] rows, long min, long max, int from, int to, Workspace space) {
    int low = slices.width() - TOP_BITS;
    long[] ties = space.ties;
    long[] spare = space.high;
    boolean hasMin = min > 0;
    boolean hasMax = max < slices.greatestCode();
    equal(slices, low, (hasMin ? min : max) >>> low, rows, ties, from, to);
    if (hasMin && hasMax && min >>> low != max >>> low) {
      equal(slices, low, max >>> low, rows, spare, from, to);
      for (int i = from; i < to; i++) {
        ties[i] |= spare[i];
      }
    }
    if (!isSparse(ties, from, to)) {
      return false;
    }
    sweep(slices, low, rows, min >>> low, max >>> low, from, to, spare);
    int[] tied = space.list;
    int count = 0;
    for (int i = from; i < to; i++) {
      tied[count] = i;
      count += (int) ((ties[i] | -ties[i]) >>> 63);
    }
    for (int j = 0; j < count; j++) {
      int i = tied[j];
      rows[i] &= ~ties[i] | between(slices, i, ties[i], min, max);
    }
    return true;
  }

  /** Clears the rows whose bits from {@code low} up lie outside an interval. */
  private static void sweep(
      Slices slices, int low, long[] rows, long min, long max, int from, int to, long[] spare) {
    if (min == max) {
      equal(slices, low, min, rows, rows, from, to);
      return;
    }
    if (min > 0) {
      atLeast(slices, low, min, 0, spare, from, to);
      and(rows, spare, from, to);
    }
    if (max < slices.greatestCode() >>> low) {
      atLeast(slices, low, max + 1, -1L, spare, from, to);
      and(rows, spare, from, to);
    }
  }

  private static void and(long[] rows, long[] others, int from, int to) {
    for (int i = from; i < to; i++) {
      rows[i] &= others[i];
    }
  }

  private static void equal(
      Slices slices, int low, long code, long[] rows, long[] out, int from, int to) {
    for (int bit = low; bit < slices.width(); bit += 4, code >>>= 4, rows = out) {
      long[] a = slices.slice(bit);
      long[] b = slices.slice(bit + 1);
      long[] c = slices.slice(bit + 2);
      long[] d = slices.slice(bit + 3);
      equal(rows, a, b, c, d, code, out, from, to);
    }
  }

  private static void equal(
      long[] rows,
      long[] a,
      long[] b,
      long[] c,
      long[] d,
      long code,
      long[] out,
      int from,
      int to) {
    long ka = (code & 1) - 1;
    long kb = (code >>> 1 & 1) - 1;
    long kc = (code >>> 2 & 1) - 1;
    long kd = (code >>> 3 & 1) - 1;
    for (int i = from; i < to; i++) {
      out[i] = rows[i] & (a[i] ^ ka) & (b[i] ^ kb) & (c[i] ^ kc) & (d[i] ^ kd);
    }
  }

  /**
   * Writes the rows whose bits from {@code low} up are at least a bound, each XORed with a sign.
   */
  private static void atLeast(
      Slices slices, int low, long bound, long sign, long[] out, int from, int to) {
    long[] rows = Words.ONES;
    for (int bit = low; bit < slices.width(); bit += 4, bound >>>= 4, rows = out) {
      long[] a = slices.slice(bit);
      long[] b = slices.slice(bit + 1);
      long[] c = slices.slice(bit + 2);
      long[] d = slices.slice(bit + 3);
      atLeast(rows, a, b, c, d, bound, bit + 4 < slices.width() ? 0 : sign, out, from, to);
    }
  }

  /**
   * From the lowest bit up, a 1 in the bound is an AND with the slice, and a 0 an OR. An OR is an
   * AND of complements, so that one loop serves every bound.
   */
  private static void atLeast(
      long[] rows,
      long[] a,
      long[] b,
      long[] c,
      long[] d,
      long bound,
      long sign,
      long[] out,
      int from,
      int to) {
    long ka = (bound & 1) - 1;
    long kb = (bound >>> 1 & 1) - 1;
    long kc = (bound >>> 2 & 1) - 1;
    long kd = (bound >>> 3 & 1) - 1;
    long ab = ka ^ kb;
    long bc = kb ^ kc;
    long cd = kc ^ kd;
    long last = kd ^ sign;
    for (int i = from; i < to; i++) {
      long two = (((rows[i] ^ ka) & (a[i] ^ ka)) ^ ab) & (b[i] ^ kb);
      out[i] = (((((two ^ bc) & (c[i] ^ kc)) ^ cd) & (d[i] ^ kd))) ^ last;
    }
  }
}
