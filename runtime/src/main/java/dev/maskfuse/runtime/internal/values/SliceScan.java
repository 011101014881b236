package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;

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

  /** These suffice where a word has up to so many candidates for each end of the interval. */
  private static final int FEWER_TOP_BITS = 8;

  private static final int FEW_ROWS = 12;

  /** How many words are sampled. */
  private static final int SAMPLE = 32;

  private SliceScan() {}

  /** Clears the rows outside {@code [min, max]}, for {@code 0 <= min <= max <= greatestCode()}. */
  static void between(
      Slices slices, Stretch stretch, long[] words, long min, long max, Workspace space) {
    if (!stretch.consecutive || isSparse(words, stretch.from, stretch.to)) {
      int count = 0;
      for (int i = stretch.from; i < stretch.to; i++) {
        space.list[count] = stretch.word(i);
        space.indexes[count] = i;
        space.atMin[count] = min > 0 ? words[i] : 0;
        space.atMax[count] = max < slices.greatestCode() ? words[i] : 0;
        count += (int) ((words[i] | -words[i]) >>> 63);
      }
      settle(slices, slices.width(), count, words, min, max, space);
      return;
    }
    int from = stretch.word(stretch.from);
    int to = from + stretch.size();
    long[] rows = from == stretch.from ? words : space.low;
    if (rows != words) {
      System.arraycopy(words, stretch.from, rows, from, to - from);
    }
    if (slices.width() <= WIDE || !byTopBits(slices, rows, min, max, from, to, space)) {
      sweep(slices, 0, rows, min, max, from, to, space);
    }
    if (rows != words) {
      System.arraycopy(rows, from, words, stretch.from, to - from);
    }
  }

  /** Judges by a sample, which is enough to choose between two ways that are both right. */
  static boolean isSparse(long[] words, int from, int to) {
    int step = (to - from) / SAMPLE | 1;
    int sampled = 0;
    int busy = 0;
    for (int i = from; i < to; i += step, sampled++) {
      busy += (int) ((words[i] | -words[i]) >>> 63);
    }
    return SPARSE * busy < sampled;
  }

  /**
   * Clears the rows that fail, among some listed words whose bits from {@code top} up are tied with
   * an end. It takes a slice at a time, so that the cache misses of all the words overlap.
   */
  private static void settle(
      Slices slices, int top, int count, long[] words, long min, long max, Workspace space) {
    int[] list = space.list;
    int[] indexes = space.indexes;
    long[] atMin = space.atMin;
    long[] atMax = space.atMax;
    for (int bit = top - 1; bit >= 0 && count > 0; bit--) {
      long minBit = -(min >>> bit & 1);
      long maxBit = -(max >>> bit & 1);
      for (int j = 0; j < count; j++) {
        long ones = slices.word(bit, list[j]);
        words[indexes[j]] &= ~((atMin[j] & minBit & ~ones) | (atMax[j] & ones & ~maxBit));
        atMin[j] &= ~(ones ^ minBit);
        atMax[j] &= ~(ones ^ maxBit);
      }
      count = (top - bit) % 2 == 0 ? dropSettled(count, space) : count;
    }
  }

  private static int dropSettled(int count, Workspace space) {
    int kept = 0;
    for (int j = 0; j < count; j++) {
      long tied = space.atMin[j] | space.atMax[j];
      space.list[kept] = space.list[j];
      space.indexes[kept] = space.indexes[j];
      space.atMin[kept] = space.atMin[j];
      space.atMax[kept] = space.atMax[j];
      kept += (int) ((tied | -tied) >>> 63);
    }
    return kept;
  }

  /** Returns false, having changed nothing, if the top bits leave many ties. */
  private static boolean byTopBits(
      Slices slices, long[] rows, long min, long max, int from, int to, Workspace space) {
    boolean hasMin = min > 0;
    boolean hasMax = max < slices.greatestCode();
    int sampled = Math.min(SAMPLE, to - from);
    int ends = hasMin && hasMax ? 2 : 1;
    boolean few = ends * Words.countFew(rows, from, from + sampled) <= FEW_ROWS * sampled;
    int low = slices.width() - (few ? FEWER_TOP_BITS : TOP_BITS);
    int count = 0;
    if (hasMin) {
      equal(slices, low, min >>> low, rows, space.high, from, to, space);
      count = listTies(space.high, from, to, count, -1L, space);
    }
    if (hasMax && count >= 0) {
      equal(slices, low, max >>> low, rows, space.high, from, to, space);
      count = listTies(space.high, from, to, count, 0, space);
    }
    if (count >= 0) {
      sweep(slices, low, rows, min >>> low, max >>> low, from, to, space);
      settle(slices, low, count, rows, min, max, space);
    }
    return count >= 0;
  }

  /**
   * Adds the words that have ties with one end to a list, and returns its size, or -1 if they are
   * many.
   */
  private static int listTies(
      long[] ties, int from, int to, int count, long isMin, Workspace space) {
    for (int i = from; ; i++, count++) {
      int zeros = Arrays.mismatch(ties, i, to, Words.ZEROS, i, to);
      if (zeros < 0 || SPARSE * count > to - from) {
        return zeros < 0 ? count : -1;
      }
      i += zeros;
      space.list[count] = i;
      space.indexes[count] = i;
      space.atMin[count] = ties[i] & isMin;
      space.atMax[count] = ties[i] & ~isMin;
    }
  }

  /** Clears the rows whose bits from {@code low} up lie outside an interval. */
  private static void sweep(
      Slices slices, int low, long[] rows, long min, long max, int from, int to, Workspace space) {
    if (min == max) {
      equal(slices, low, min, rows, rows, from, to, space);
      return;
    }
    if (min > 0) {
      atLeast(slices, low, min, 0, rows, from, to, space);
    }
    if (max < slices.greatestCode() >>> low) {
      atLeast(slices, low, max + 1, -1L, rows, from, to, space);
    }
  }

  private static void equal(
      Slices slices,
      int low,
      long code,
      long[] rows,
      long[] out,
      int from,
      int to,
      Workspace space) {
    for (int bit = low; bit < slices.width(); bit += 4, code >>>= 4, rows = out) {
      long[] a = slices.slice(bit, from, to, space);
      long[] b = slices.slice(bit + 1, from, to, space);
      long[] c = slices.slice(bit + 2, from, to, space);
      long[] d = slices.slice(bit + 3, from, to, space);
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
   * Keeps the rows whose bits from {@code low} up are at least a bound, or with a sign of -1 the
   * others.
   */
  private static void atLeast(
      Slices slices,
      int low,
      long bound,
      long sign,
      long[] rows,
      int from,
      int to,
      Workspace space) {
    long[] spare = space.high;
    long[] soFar = Words.ONES;
    for (int bit = low; bit < slices.width(); bit += 4, bound >>>= 4, soFar = spare) {
      long[] a = slices.slice(bit, from, to, space);
      long[] b = slices.slice(bit + 1, from, to, space);
      long[] c = slices.slice(bit + 2, from, to, space);
      long[] d = slices.slice(bit + 3, from, to, space);
      atLeast(soFar, a, b, c, d, bound, bit + 4 < slices.width() ? 0 : sign, spare, from, to);
    }
    for (int i = from; i < to; i++) {
      rows[i] &= spare[i];
    }
  }

  /**
   * From the lowest bit up, a 1 in the bound is an AND with the slice, and a 0 an OR. An OR is an
   * AND of complements, so that one loop serves every bound. With one more array, JDK 17 would not
   * vectorise it.
   */
  private static void atLeast(
      long[] soFar,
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
      long two = (((soFar[i] ^ ka) & (a[i] ^ ka)) ^ ab) & (b[i] ^ kb);
      long four = (((two ^ bc) & (c[i] ^ kc)) ^ cd) & (d[i] ^ kd);
      out[i] = four ^ last;
    }
  }
}
