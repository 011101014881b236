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
public final class InList {
  /** The most values for which it keeps room between calls. */
  private static final int KEPT = 1024;

  List<String> strings = new ArrayList<>();
  private LongList keys = new LongList();

  /** Lists an integer. */
  public void add(long key) {
    keys.add(key);
  }

  /** Lists a string. */
  public void add(String value) {
    strings.add(value);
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
    return Arrays.copyOf(keys.array(), Keys.sortDistinct(keys.array(), keys.size()));
  }

  /** Returns a test for the values, and forgets them. */
  public Criterion take(CriterionTree tree, Lane lane) {
    Criterion test =
        lane instanceof StringColumn column
            ? StringCriteria.oneOf(tree, column, this)
            : take(tree, Column.of(lane).values);
    clear();
    return test;
  }

  Criterion take(CriterionTree tree, Values values) {
    Criterion test = tree.in(values, keys.array(), Keys.sortDistinct(keys.array(), keys.size()));
    if (test instanceof SetTest set) {
      set.detach();
    }
    return test;
  }

  /** Forgets the values. */
  public void clear() {
    keys = keys.size() > KEPT ? new LongList() : keys;
    keys.resize(0);
    strings = strings.size() > KEPT ? new ArrayList<>() : strings;
    strings.clear();
  }
}
