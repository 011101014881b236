package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.bits.LongList;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The values of an {@code in}, while they are collected. */
public final class Listed {
  /** The most values for which it keeps room between calls. */
  private static final int KEPT = 1024;

  public List<String> strings = new ArrayList<>();
  private long[] keys = new long[16];
  private int size;

  /** Lists an integer. */
  public void add(long key) {
    if (size == keys.length) {
      keys = Arrays.copyOf(keys, (int) Math.min(LongList.MAX_SIZE, 2L * size));
    }
    keys[size++] = key;
  }

  /** Lists the keys that are {@code ==} to a double. */
  public void add(double value) {
    if (value == 0) {
      add(Keys.NEGATIVE_ZERO);
    }
    if (!Double.isNaN(value)) {
      add(Keys.last(value));
    }
  }

  /** Returns the distinct keys in order. */
  public long[] sortedKeys() {
    return Arrays.copyOf(keys, Keys.sortDistinct(keys, size));
  }

  /** Returns a test for the values, and forgets them. */
  public Criterion take(Tree tree, Lane lane) {
    Criterion test =
        lane instanceof StringColumn column
            ? Texts.oneOf(tree, column, this)
            : take(tree, Column.of(lane).values);
    clear();
    return test;
  }

  Criterion take(Tree tree, Values values) {
    Criterion test = tree.in(values, keys, Keys.sortDistinct(keys, size));
    if (test instanceof SetTest set) {
      set.detach();
    }
    return test;
  }

  /** Forgets the values. */
  public void clear() {
    keys = keys.length > KEPT ? new long[16] : keys;
    size = 0;
    strings = strings.size() > KEPT ? new ArrayList<>() : strings;
    strings.clear();
  }
}
