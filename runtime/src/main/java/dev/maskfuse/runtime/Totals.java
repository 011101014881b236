package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.totals.OwnTotals;
import dev.maskfuse.runtime.internal.totals.Table;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of {@code aggregate}: a table with a row for each group, of its keys and then its
 * values. It is immutable and safe to share, and holds no lane.
 *
 * <p>There is a group for each combination of keys that a selected row has, and without keys always
 * exactly one. Groups are in the order of their first key, then their second, and so on. Strings
 * are ordered by code point, false comes before true, and a null key is last.
 *
 * <p>Totals are equal if they have the same kinds of key and aggregate, the same groups and the
 * same values. They serialize as {@code MaskfuseFormat} writes them, with checksums.
 */
public sealed interface Totals extends Serializable permits OwnTotals {
  /** Returns the number of groups. */
  int size();

  /** Returns the number of keys of each group. */
  int keyCount();

  /** Returns the number of values of each group. */
  int valueCount();

  /**
   * Returns a group's key {@code k}: a {@code Long} for a lane of ints or longs, a {@code String},
   * a {@code Boolean}, or null.
   *
   * @throws IndexOutOfBoundsException unless there is such a group and such a key
   */
  @Nullable Object key(int group, int k);

  /**
   * Returns a group's aggregate {@code i}. A mean, and the sum or an extreme of doubles, is a
   * {@code Double}, and all else a {@code Long}. The sum, the least, the greatest and the mean of
   * no values are null.
   *
   * @throws IndexOutOfBoundsException unless there is such a group and such an aggregate
   */
  @Nullable Number value(int group, int i);

  /**
   * Returns the totals of the rows of both, in time that follows their groups and distinct values.
   * All is exact, means and distinct counts too, except that two sums of doubles are added and
   * rounded once more.
   *
   * @throws IllegalArgumentException unless they have the same kinds of key and aggregate, in the
   *     same order
   * @throws ArithmeticException if a sum of integers does not fit a long
   * @throws IllegalStateException if the two together have over 500,000,000 groups or distinct
   *     values, counting equal ones twice
   */
  Totals merge(Totals other);

  /**
   * Merges any number, in order and at once, as {@link #merge} does two. That is quicker than a
   * chain of merges, and only the last sums must fit a long.
   *
   * @throws IllegalArgumentException if there are none, or their kinds differ
   * @throws ArithmeticException if a sum of integers does not fit a long
   * @throws IllegalStateException if together they have too many groups, as for {@link #merge}
   */
  static Totals mergeAll(List<? extends Totals> parts) {
    return Table.merge(parts).checked();
  }

  /** Returns a table for people to read, of up to the first 1,000 groups. */
  @Override
  String toString();
}
