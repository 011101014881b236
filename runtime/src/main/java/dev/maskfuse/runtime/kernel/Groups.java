package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bits.GroupOutputs;
import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The grouped terminals, on the words of a batch or, for version 1 of the contract, on one word for
 * the 64 rows from {@code row}. A key outside the output is an {@link IndexOutOfBoundsException}
 * that names its row.
 */
public final class Groups {
  private Groups() {}

  /**
   * Zeroes an output.
   *
   * @throws NullPointerException with {@code name} as its message, if it is null
   */
  public static void clear(long[] totals, String name) {
    Arrays.fill(Objects.requireNonNull(totals, name), 0);
  }

  /**
   * Zeroes two outputs, having checked both.
   *
   * @throws IllegalArgumentException if they differ in length or are one array
   */
  public static void clear(long[] sums, String sumsName, long[] counts, String countsName) {
    GroupOutputs.check(sums, sumsName, counts, countsName);
    clear(sums, sumsName);
    clear(counts, countsName);
  }

  /** Zeroes an output likewise. */
  public static void clear(double[] totals, String name) {
    Arrays.fill(Objects.requireNonNull(totals, name), 0);
  }

  /** Zeroes two outputs likewise. */
  public static void clear(double[] sums, String sumsName, long[] counts, String countsName) {
    GroupOutputs.checkLengths(
        Objects.requireNonNull(sums, sumsName).length, sumsName, counts, countsName, false);
    clear(sums, sumsName);
    clear(counts, countsName);
  }

  /** Counts each row of a batch under its key. The name is that of the keys. */
  public static void count(IntLane keys, String name, long[] counts, Batch batch, long[] words) {
    add(keys, name, null, null, counts, counts.length, batch, words);
  }

  /**
   * Adds each row's value under its key. A sum of longs must be {@linkplain #checkSums checked} at
   * the end.
   */
  public static void sum(
      IntLane keys, String name, IntegerLane values, long[] sums, Batch batch, long[] words) {
    add(keys, name, values, sums, null, sums.length, batch, words);
  }

  /** Does the same, and counts the row there. */
  public static void sum(
      IntLane keys,
      String name,
      IntegerLane values,
      long[] sums,
      long[] counts,
      Batch batch,
      long[] words) {
    add(keys, name, values, sums, counts, sums.length, batch, words);
  }

  /** Adds each row's value under its key. */
  public static void sum(
      IntLane keys, String name, DoubleLane values, double[] sums, Batch batch, long[] words) {
    add(keys, name, values, sums, null, sums.length, batch, words);
  }

  /** Does the same, and counts the row there. */
  public static void sum(
      IntLane keys,
      String name,
      DoubleLane values,
      double[] sums,
      long[] counts,
      Batch batch,
      long[] words) {
    add(keys, name, values, sums, counts, sums.length, batch, words);
  }

  /**
   * Checks the sums of longs that a call has added.
   *
   * @throws ArithmeticException that names the values and the least key whose sum does not fit
   */
  public static void checkSums(Batch batch, String name) {
    Map<Integer, Integer> wraps = batch.lanes().reduction.wraps;
    if (!wraps.isEmpty()) {
      throw new ArithmeticException(
          "The sum of %s under the key %s does not fit a long"
              .formatted(name, Collections.min(wraps.keySet())));
    }
  }

  /** Takes sums that are longs or doubles, as the values are. */
  private static void add(
      IntLane keys,
      String name,
      @Nullable ValueLane values,
      @Nullable Object sums,
      long @Nullable [] counts,
      int groups,
      Batch batch,
      long[] words) {
    Workspace space = batch.lanes().space;
    long[] rows = batch.clip(words);
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      for (Picks picks = space.picks.start(); picks.next(rows); ) {
        picks.read(Lanes.values(keys), space.keys, space);
        if (values != null) {
          picks.read(Lanes.values(values), space.otherKeys, space);
        }
        if (sums instanceof long[] integers) {
          addIntegers(
              picks, space.keys, name, space.otherKeys, integers, batch.lanes().reduction.wraps);
        } else if (sums instanceof double[] doubles) {
          for (int j = 0; j < picks.size; j++) {
            doubles[group(space.keys[j], name, picks, j, groups)] +=
                Keys.toDouble(space.otherKeys[j]);
          }
        }
        if (counts != null) {
          count(picks, space.keys, name, counts);
        }
      }
    }
  }

  private static void count(Picks picks, long[] keys, String name, long[] counts) {
    for (int j = 0, size = picks.size; j < size; j++) {
      counts[group(keys[j], name, picks, j, counts.length)]++;
    }
  }

  private static void addIntegers(
      Picks picks,
      long[] keys,
      String name,
      long[] values,
      long[] sums,
      Map<Integer, Integer> wraps) {
    for (int j = 0, size = picks.size; j < size; j++) {
      int key = group(keys[j], name, picks, j, sums.length);
      long sum = sums[key] + values[j];
      if (IntegerSum.overflows(sums[key], values[j])) {
        wraps.merge(
            key,
            Long.signum(values[j]),
            (before, more) -> before + more == 0 ? null : before + more);
      }
      sums[key] = sum;
    }
  }

  private static int group(long narrowKey, String name, Picks picks, int j, int groups) {
    int key = (int) narrowKey;
    if (key < 0 || key >= groups) {
      throw outside(key, name, picks.row(j), groups);
    }
    return key;
  }

  /** Counts each row of a word under its key. */
  public static void count(IntLane keys, long[] counts, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      counts[group(keys, member, counts)]++;
    }
  }

  /** Adds each row's value under its key. */
  public static void sum(IntLane keys, IntLane values, long[] sums, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      sums[group(keys, member, sums)] += Lanes.values(values).key(member);
    }
  }

  /** Adds each row's value under its key, and counts it there. */
  public static void sum(
      IntLane keys, IntLane values, long[] sums, long[] counts, long row, long word) {
    sum(keys, values, sums, row, word);
    count(keys, counts, row, word);
  }

  private static int group(IntLane keys, long row, long[] totals) {
    long key = Lanes.values(keys).key(row);
    if (key < 0 || key >= totals.length) {
      throw outside(key, "keys", row, totals.length);
    }
    return (int) key;
  }

  private static RuntimeException outside(long key, String name, long row, int groups) {
    return new IndexOutOfBoundsException(
        "Row %s has the group key %s in %s, outside [0, %s)".formatted(row, key, name, groups));
  }
}
