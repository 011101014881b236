package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.address.FragmentLengths;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.totals.Table;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.LongStream;

/**
 * The queries that {@link Parallel} runs over a snapshot of a {@link RowAddressMap}. It is
 * immutable and safe to share.
 *
 * <p>Each takes a function of a fragment and its selected rows: a resident plane of the fragment's
 * length, built for that call on the thread that makes it. The function is called from several
 * threads at once, and never for a fragment that the map lacks. Its results are joined in ascending
 * order of fragment.
 */
public final class SelectedFragments {
  /** Answers for one fragment. */
  @FunctionalInterface
  public interface Query<T> {
    /** Returns the answer, which is not null. */
    T apply(long fragment, Plane selected);
  }

  /** Totals one fragment by key. */
  @FunctionalInterface
  public interface Grouping {
    /**
     * Writes into zeroed totals, as long as the output, which are lent to this call alone until it
     * returns.
     */
    void accept(long fragment, Plane selected, long[] totals);
  }

  /** Sums and counts one fragment by key. */
  @FunctionalInterface
  public interface CountedGrouping {
    /**
     * Writes into zeroed totals, as long as the outputs, which are lent to this call alone until it
     * returns.
     */
    void accept(long fragment, Plane selected, long[] sums, long[] counts);
  }

  private final Workers workers;
  private final long[] fragments;
  private final long[] lengths;
  private final List<RowSelection> selections;

  SelectedFragments(Workers workers, RowAddressMap map, FragmentLengths lengths) {
    Objects.requireNonNull(lengths, "lengths");
    this.workers = workers;
    this.fragments = map.fragments();
    this.selections =
        LongStream.of(fragments).mapToObj(f -> map.selection(f).orElseThrow()).toList();
    this.lengths =
        LongStream.of(fragments).map(lengths::length).map(RowChecks::checkLength).toArray();
  }

  /** Returns the total of the fragments' counts. */
  public long count(Query<Long> count) {
    return sum(count);
  }

  /** Returns whether the function is true of some fragment, and starts no fragment once it is. */
  public boolean any(Query<Boolean> any) {
    return workers.any(fragments.length, i -> any.apply(fragments[i], plane(i)));
  }

  /** Returns whether the function is true of every fragment, and starts none once it is not. */
  public boolean all(Query<Boolean> all) {
    return !any((fragment, selected) -> !all.apply(fragment, selected));
  }

  /**
   * Returns a new map of the rows that the function returns for each fragment.
   *
   * @throws IllegalArgumentException if one of its planes does not have the fragment's length
   */
  public RowAddressMap keep(Query<Plane> keep) {
    List<RowSelection> kept =
        each(
            (fragment, selected) -> {
              Plane rows = keep.apply(fragment, selected);
              Checks.sameLength(
                  selected.length(), "fragment " + fragment, rows.length(), "the kept plane");
              return RowSelection.of(rows);
            });
    RowAddressMap map = new RowAddressMap();
    for (int i = 0; i < fragments.length; i++) {
      map.put(fragments[i], kept.get(i));
    }
    return map;
  }

  /**
   * Returns the exact total of the fragments' integer sums, even if a running total overflows.
   *
   * @throws ArithmeticException if the total, or one fragment's own sum, does not fit a long
   */
  public long sum(Query<Long> sum) {
    return Merge.sum(each(sum));
  }

  /** Returns the fragments' sums, added in order from 0.0. */
  public double sumDouble(Query<Double> sum) {
    return Merge.sumDouble(each(sum));
  }

  /** Returns the least of the fragments' minima, if there is one. */
  public OptionalInt minInt(Query<OptionalInt> min) {
    return Merge.ints(each(min), Math::min);
  }

  /** Returns the least of the fragments' minima, if there is one. */
  public OptionalLong minLong(Query<OptionalLong> min) {
    return Merge.longs(each(min), Math::min);
  }

  /** Returns the least of the fragments' minima, as {@link Math#min(double, double)} does. */
  public OptionalDouble minDouble(Query<OptionalDouble> min) {
    return Merge.doubles(each(min), Math::min);
  }

  /** Returns the greatest of the fragments' maxima, if there is one. */
  public OptionalInt maxInt(Query<OptionalInt> max) {
    return Merge.ints(each(max), Math::max);
  }

  /** Returns the greatest of the fragments' maxima, if there is one. */
  public OptionalLong maxLong(Query<OptionalLong> max) {
    return Merge.longs(each(max), Math::max);
  }

  /** Returns the greatest of the fragments' maxima, as {@link Math#max(double, double)} does. */
  public OptionalDouble maxDouble(Query<OptionalDouble> max) {
    return Merge.doubles(each(max), Math::max);
  }

  /**
   * Returns the {@linkplain Totals#mergeAll merged} totals of the fragments, unless there is none.
   * It merges a few at a time, so that memory follows the groups and not the fragments. Sums of
   * doubles are added in order of fragment, and so do not depend on the number of threads.
   *
   * @throws ArithmeticException if a sum of integers does not fit a long, in the end or in one
   *     fragment
   */
  public Optional<Totals> aggregate(Query<Totals> aggregate) {
    List<Totals> parts = new ArrayList<>();
    long pending = 0;
    int step = (int) Math.min(fragments.length, 16L * workers.threads());
    for (int done = 0; done < fragments.length; done += step) {
      int first = done;
      List<Totals> more =
          workers.map(
              Math.min(step, fragments.length - done),
              i -> aggregate.apply(fragments[first + i], plane(first + i)));
      parts.addAll(more);
      pending += more.stream().mapToLong(part -> ((Table) part).entries()).sum();
      // Waiting until the new parts outweigh the old keeps the whole linear.
      if (pending >= ((Table) parts.get(0)).entries() || done + step >= fragments.length) {
        parts = new ArrayList<>(List.of(Table.merge(parts)));
        pending = 0;
      }
    }
    return parts.stream().findFirst().map(all -> ((Table) all).checked());
  }

  /**
   * Overwrites {@code counts} with the totals of the fragments' counts. Each thread has an array of
   * that size. After a failure, {@code counts} is unchanged.
   *
   * <p>Every fragment takes time for every key of the output. Where there are many of both and a
   * fragment has few of the keys, use {@link #aggregate}, which takes time only for those.
   */
  public void countBy(long[] counts, Grouping countBy) {
    group(GroupTotals.into(counts, "counts"), countBy);
  }

  /**
   * Overwrites {@code sums} with the exact totals of the fragments' sums, as {@link #countBy} does.
   *
   * @throws ArithmeticException if the total of a key, or one fragment's own sum, does not fit a
   *     long
   */
  public void sumBy(long[] sums, Grouping sumBy) {
    group(GroupTotals.into(sums, "sums"), sumBy);
  }

  /**
   * Overwrites both outputs, as {@link #sumBy(long[], Grouping)} does one.
   *
   * @throws IllegalArgumentException unless they are two arrays of one length
   */
  public void sumBy(long[] sums, long[] counts, CountedGrouping sumBy) {
    GroupTotals.into(sums, counts)
        .collect(
            workers,
            fragments.length,
            (part, i) -> sumBy.accept(fragments[i], plane(i), part[0], part[1]))
        .write();
  }

  private void group(GroupTotals totals, Grouping grouping) {
    totals
        .collect(
            workers,
            fragments.length,
            (part, i) -> grouping.accept(fragments[i], plane(i), part[0]))
        .write();
  }

  private <T> List<T> each(Query<T> query) {
    return workers.map(fragments.length, i -> query.apply(fragments[i], plane(i)));
  }

  private Plane plane(int i) {
    return selections.get(i).toPlane(lengths[i]);
  }
}
