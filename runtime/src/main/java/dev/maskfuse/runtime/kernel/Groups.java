package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.internal.combine.GroupOutputs;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * The grouped terminals, on the words of a batch or, for version 1 of the contract, on one word for
 * the 64 rows from {@code row}. A key outside the output is an {@link IndexOutOfBoundsException}
 * that names its row.
 */
public final class Groups {
  private static final long[] ONES = LongStream.generate(() -> 1).limit(Picks.CAPACITY).toArray();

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

  /** Counts each row of a batch under its key. The name is that of the keys. */
  public static void count(IntLane keys, String name, long[] counts, Batch batch, long[] words) {
    add(keys, name, null, null, counts, batch, words);
  }

  /** Adds each row's value under its key. */
  public static void sum(
      IntLane keys, String name, IntLane values, long[] sums, Batch batch, long[] words) {
    add(keys, name, values, sums, null, batch, words);
  }

  /** Adds each row's value under its key, and counts it there. */
  public static void sum(
      IntLane keys,
      String name,
      IntLane values,
      long[] sums,
      long[] counts,
      Batch batch,
      long[] words) {
    add(keys, name, values, sums, counts, batch, words);
  }

  private static void add(
      IntLane keys,
      String name,
      @Nullable IntLane values,
      long @Nullable [] sums,
      long @Nullable [] counts,
      Batch batch,
      long[] words) {
    Workspace space = batch.lanes().space;
    long[] rows = batch.clip(words);
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      for (Picks picks = space.picks.start(); picks.next(rows); ) {
        picks.read(Lanes.values(keys), space.keys, space);
        if (values != null && sums != null) {
          picks.read(Lanes.values(values), space.otherKeys, space);
          add(picks, space.keys, name, space.otherKeys, sums);
        }
        if (counts != null) {
          add(picks, space.keys, name, ONES, counts);
        }
      }
    }
  }

  private static void add(Picks picks, long[] keys, String name, long[] values, long[] totals) {
    for (int j = 0, size = picks.size; j < size; j++) {
      int key = (int) keys[j];
      if (key < 0 || key >= totals.length) {
        throw outside(key, name, picks.row(j), totals);
      }
      totals[key] += values[j];
    }
  }

  /** Counts each row of a word under its key. */
  public static void count(IntLane keys, long[] counts, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      counts[group(Lanes.values(keys).key(member), "keys", member, counts)]++;
    }
  }

  /** Adds each row's value under its key. */
  public static void sum(IntLane keys, IntLane values, long[] sums, long row, long word) {
    for (; word != 0; word &= word - 1) {
      long member = row + Long.numberOfTrailingZeros(word);
      sums[group(Lanes.values(keys).key(member), "keys", member, sums)] +=
          Lanes.values(values).key(member);
    }
  }

  /** Adds each row's value under its key, and counts it there. */
  public static void sum(
      IntLane keys, IntLane values, long[] sums, long[] counts, long row, long word) {
    sum(keys, values, sums, row, word);
    count(keys, counts, row, word);
  }

  private static int group(long key, String name, long row, long[] totals) {
    if (key < 0 || key >= totals.length) {
      throw outside(key, name, row, totals);
    }
    return (int) key;
  }

  private static RuntimeException outside(long key, String name, long row, long[] totals) {
    return new IndexOutOfBoundsException(
        "Row %s has the group key %s in %s, outside [0, %s)"
            .formatted(row, key, name, totals.length));
  }
}
