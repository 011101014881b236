package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Keys;
import java.util.Arrays;

/**
 * One running total for each group: a count, a sum or an extreme. Doubles are held as their {@link
 * Keys}.
 */
public final class Tally {
  private static final long[] NONE = {};

  /** The ways to take in a key. A mean is a sum. */
  record Kind(Statistic statistic, boolean doubles) {
    Kind(Statistic statistic, Type type) {
      this(statistic == Statistic.MEAN ? Statistic.SUM : statistic, type == Type.DOUBLE);
    }
  }

  final Kind kind;

  public long[] values = NONE;

  /** In a sum of integers, how many times 2^64 each is more than its value. Otherwise empty. */
  public long[] wraps = NONE;

  /** Has no groups yet. */
  public Tally(Statistic statistic, Type type) {
    this(new Kind(statistic, type));
  }

  Tally(Kind kind) {
    this.kind = kind;
  }

  /** Returns a sum of integers that is 0 in each of so many groups. */
  public static Tally ofIntegerSums(int groups) {
    Tally sums = new Tally(Statistic.SUM, Type.INTEGER);
    sums.grow(groups);
    return sums;
  }

  /** Returns whether it has {@link #wraps}. */
  public boolean isIntegerSum() {
    return kind.statistic == Statistic.SUM && !kind.doubles;
  }

  /** Returns the first group whose sum does not fit a long, or -1. */
  public int firstOverflow() {
    for (int group = 0; group < wraps.length; group++) {
      if (wraps[group] != 0) {
        return group;
      }
    }
    return -1;
  }

  /** Makes room for so many groups, of which the new ones have no rows. */
  void grow(int groups) {
    int old = values.length;
    values = Arrays.copyOf(values, groups);
    wraps = isIntegerSum() ? Arrays.copyOf(wraps, groups) : NONE;
    if (kind.statistic == Statistic.MIN || kind.statistic == Statistic.MAX) {
      Arrays.fill(
          values, old, groups, kind.statistic == Statistic.MIN ? Long.MAX_VALUE : Long.MIN_VALUE);
    }
  }

  /** Returns a copy of the groups from 1 to a number, and so without a {@link Feed}'s spare one. */
  Tally withoutSpareGroup(int last) {
    Tally copy = new Tally(kind);
    copy.values = Arrays.copyOfRange(values, 1, last + 1);
    copy.wraps = isIntegerSum() ? Arrays.copyOfRange(wraps, 1, last + 1) : NONE;
    return copy;
  }

  /** Takes in some rows, in order. A count ignores their keys. */
  void add(int[] groups, long[] keys, int count) {
    switch (kind.statistic) {
      case COUNT -> count(values, groups, count);
      case MIN, MAX -> extend(groups, keys, count, kind.doubles);
      default -> {
        if (kind.doubles) {
          addDoubles(values, groups, keys, count);
        } else {
          addIntegers(values, groups, keys, count);
        }
      }
    }
  }

  /** Adds one integer to the sum of each group. */
  public void addToEach(long[] integers) {
    long[] sums = values;
    for (int group = 0; group < integers.length; group++) {
      addInteger(sums, group, integers[group]);
    }
  }

  /** Takes in the first totals of another, each into the group that is given for it. */
  void absorb(Tally part, int[] groups) {
    switch (kind.statistic) {
      case COUNT -> {
        for (int i = 0; i < groups.length; i++) {
          values[groups[i]] = Math.addExact(values[groups[i]], part.values[i]);
        }
      }
      case MIN, MAX -> extend(groups, part.values, groups.length, false);
      default -> add(groups, part.values, groups.length);
    }
    for (int i = 0; isIntegerSum() && i < groups.length; i++) {
      wraps[groups[i]] = Math.addExact(wraps[groups[i]], part.wraps[i]);
    }
  }

  private static void count(long[] counts, int[] groups, int count) {
    for (int j = 0; j < count; j++) {
      counts[groups[j]]++;
    }
  }

  private void addIntegers(long[] sums, int[] groups, long[] keys, int count) {
    for (int j = 0; j < count; j++) {
      addInteger(sums, groups[j], keys[j]);
    }
  }

  private void addInteger(long[] sums, int group, long integer) {
    if (IntegerSum.overflows(sums[group], integer)) {
      wraps[group] += Long.signum(integer);
    }
    sums[group] += integer;
  }

  private static void addDoubles(long[] sums, int[] groups, long[] keys, int count) {
    for (int j = 0; j < count; j++) {
      sums[groups[j]] = Keys.of(Keys.toDouble(sums[groups[j]]) + Keys.toDouble(keys[j]));
    }
  }

  /** A NaN wins either way, and is then held as the key that beats all others. */
  private void extend(int[] groups, long[] keys, int count, boolean seeksNaNs) {
    long flip = kind.statistic == Statistic.MIN ? 0 : -1L;
    long[] extremes = values;
    for (int j = 0; j < count; j++) {
      long key = seeksNaNs && Keys.isNaN(keys[j]) ? Long.MIN_VALUE : keys[j] ^ flip;
      if (key < (extremes[groups[j]] ^ flip)) {
        extremes[groups[j]] = key ^ flip;
      }
    }
  }
}
