package dev.maskfuse.runtime.parallel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.tree.PlaneJoiner;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The queries that {@link Parallel} runs over the rows {@code [0, length)}, or over a {@linkplain
 * Parallel#within window} of them.
 *
 * <p>Each takes a function that answers for only the rows {@code [lo, hi)}, as a program that
 * starts with {@code range(lo, hi).and(...)} does, and gives the answer of one call over all the
 * rows. The function is called from several threads at once, on a few disjoint extents for each
 * thread, which meet at multiples of 262,144 rows. If there are no rows it is called once, so that
 * its checks run.
 *
 * <p>A length outside {@code [0, 2^32]} is an {@link IllegalArgumentException}.
 */
public sealed class Extents permits Parallel {
  /** Answers for the rows {@code [lo, hi)}. */
  @FunctionalInterface
  public interface Query<T> {
    /** Returns the answer, which is not null. */
    T apply(long lo, long hi);
  }

  /** Totals the rows {@code [lo, hi)} by key. */
  @FunctionalInterface
  public interface Grouping {
    /**
     * Writes into zeroed totals, as long as the output, which are lent to this call alone until it
     * returns.
     */
    void accept(long lo, long hi, long[] totals);
  }

  /** Sums and counts the rows {@code [lo, hi)} by key. */
  @FunctionalInterface
  public interface CountedGrouping {
    /**
     * Writes into zeroed totals, as long as the outputs, which are lent to this call alone until it
     * returns.
     */
    void accept(long lo, long hi, long[] sums, long[] counts);
  }

  /** More than one, so that threads whose rows are cheap take over from the others. */
  private static final long PIECES_PER_THREAD = 8;

  /** Keeps the clearing and adding of a piece's totals small beside its rows. */
  private static final long MIN_ROWS_PER_GROUP = 16;

  final Workers workers;
  private final @Nullable Window window;

  Extents(Workers workers, @Nullable Window window) {
    this.workers = workers;
    this.window = window;
  }

  /** Returns the total of the extents' counts. */
  public final long count(long length, Query<Long> count) {
    return Merge.sum(each(length, count));
  }

  /**
   * Returns whether the function is true of some extent, and starts no extent once it is. It may
   * first be called on the empty extent at the end, so that stopping early hides no failed check.
   */
  public final boolean any(long length, Query<Boolean> any) {
    Window rows = rows(length);
    long[] cuts = rows.growingCuts(mostPieces());
    if (cuts.length > 2) {
      any.apply(rows.hi(), rows.hi());
    }
    return workers.any(cuts.length - 1, i -> any.apply(cuts[i], cuts[i + 1]));
  }

  /**
   * Returns whether an {@code allIn(lo, hi)} is true of every extent, stopping as {@link #any}
   * does.
   */
  public final boolean all(long length, Query<Boolean> allIn) {
    return !any(length, (lo, hi) -> !allIn.apply(lo, hi));
  }

  /**
   * Returns a resident plane of the rows that each extent's plane has within that extent.
   *
   * @throws IllegalArgumentException if one of those planes does not have {@code length} rows
   */
  public final Plane keep(long length, Query<Plane> keep) {
    long[] cuts = rows(length).evenCuts(mostPieces());
    List<Plane> pieces = each(cuts, keep);
    for (Plane piece : pieces) {
      Checks.sameLength(length, "length", piece.length(), "the kept plane");
    }
    return PlaneJoiner.join(pieces, cuts);
  }

  /**
   * Returns the exact total of the extents' integer sums. If one of those overflows, the total may
   * still fit, so the function is called again on all the rows, on the calling thread.
   *
   * @throws ArithmeticException if the total does not fit a long
   */
  public final long sum(long length, Query<Long> sum) {
    return Merge.sum(retryingWhole(rows(length).evenCuts(mostPieces()), cuts -> each(cuts, sum)));
  }

  /** Runs some extents, or if one of several overflows, all their rows as a single extent. */
  private static <T> T retryingWhole(long[] cuts, Function<long[], T> run) {
    try {
      return run.apply(cuts);
    } catch (ArithmeticException overflow) {
      if (cuts.length == 2) {
        throw overflow;
      }
      return run.apply(new long[] {cuts[0], cuts[cuts.length - 1]});
    }
  }

  /**
   * Returns the sum of doubles, equal bit for bit to one thread's. For that, the function is called
   * once for each aligned 262,144 rows, and those sums are added in order.
   */
  public final double sumDouble(long length, Query<Double> sum) {
    Window rows = rows(length);
    return Merge.sumDouble(each(rows.evenCuts(rows.spans()), sum));
  }

  /** Returns the least of the extents' minima, if there is one. */
  public final OptionalInt minInt(long length, Query<OptionalInt> min) {
    return Merge.ints(each(length, min), Math::min);
  }

  /** Returns the least of the extents' minima, if there is one. */
  public final OptionalLong minLong(long length, Query<OptionalLong> min) {
    return Merge.longs(each(length, min), Math::min);
  }

  /** Returns the least of the extents' minima, as {@link Math#min(double, double)} does. */
  public final OptionalDouble minDouble(long length, Query<OptionalDouble> min) {
    return Merge.doubles(each(length, min), Math::min);
  }

  /** Returns the greatest of the extents' maxima, if there is one. */
  public final OptionalInt maxInt(long length, Query<OptionalInt> max) {
    return Merge.ints(each(length, max), Math::max);
  }

  /** Returns the greatest of the extents' maxima, if there is one. */
  public final OptionalLong maxLong(long length, Query<OptionalLong> max) {
    return Merge.longs(each(length, max), Math::max);
  }

  /** Returns the greatest of the extents' maxima, as {@link Math#max(double, double)} does. */
  public final OptionalDouble maxDouble(long length, Query<OptionalDouble> max) {
    return Merge.doubles(each(length, max), Math::max);
  }

  /**
   * Returns the {@linkplain Totals#mergeAll merged} totals of the extents, of which there are up to
   * two for each thread. All is as from one call, except that sums and means of doubles are rounded
   * by extent, and so depend on the number of threads. If an extent overflows, the function is
   * called again as by {@link #sum}.
   *
   * @throws ArithmeticException if a sum of integers does not fit a long
   */
  public final Totals aggregate(long length, Query<Totals> aggregate) {
    long[] even = rows(length).evenCuts(Math.min(mostPieces(), 2L * workers.threads()));
    List<Totals> parts = retryingWhole(even, cuts -> each(cuts, aggregate));
    return parts.size() == 1 ? parts.get(0) : Totals.mergeAll(parts);
  }

  /**
   * Overwrites {@code counts} with the totals of the extents' counts. Each thread has one array of
   * that size. After a failure, {@code counts} is unchanged.
   */
  public final void countBy(long length, long[] counts, Grouping countBy) {
    GroupTotals totals = GroupTotals.into(counts, "counts");
    collect(totals, groupCuts(length, totals), countBy).write();
  }

  /**
   * Overwrites {@code sums} with the exact totals of the extents' sums, as {@link #countBy} does.
   * If an extent overflows, the function is called again as by {@link #sum}.
   *
   * @throws ArithmeticException if the total of a key does not fit a long
   */
  public final void sumBy(long length, long[] sums, Grouping sumBy) {
    GroupTotals totals = GroupTotals.into(sums, "sums");
    retryingWhole(groupCuts(length, totals), cuts -> collect(totals, cuts, sumBy)).write();
  }

  /**
   * Overwrites both outputs, as {@link #sumBy(long, long[], Grouping)} does one.
   *
   * @throws IllegalArgumentException unless they are two arrays of one length
   */
  public final void sumBy(long length, long[] sums, long[] counts, CountedGrouping sumBy) {
    GroupTotals totals = GroupTotals.into(sums, counts);
    retryingWhole(groupCuts(length, totals), cuts -> collect(totals, cuts, sumBy)).write();
  }

  private GroupTotals collect(GroupTotals totals, long[] cuts, Grouping grouping) {
    return totals.collect(
        workers, cuts.length - 1, (part, i) -> grouping.accept(cuts[i], cuts[i + 1], part[0]));
  }

  private GroupTotals collect(GroupTotals totals, long[] cuts, CountedGrouping grouping) {
    return totals.collect(
        workers,
        cuts.length - 1,
        (part, i) -> grouping.accept(cuts[i], cuts[i + 1], part[0], part[1]));
  }

  private long[] groupCuts(long length, GroupTotals totals) {
    Window rows = rows(length);
    long worthwhile = (rows.hi() - rows.lo()) / (MIN_ROWS_PER_GROUP * totals.groups() + 1);
    return rows.evenCuts(Math.min(mostPieces(), Math.max(workers.threads(), worthwhile)));
  }

  private <T> List<T> each(long length, Query<T> query) {
    return each(rows(length).evenCuts(mostPieces()), query);
  }

  private <T> List<T> each(long[] cuts, Query<T> query) {
    return workers.map(cuts.length - 1, i -> query.apply(cuts[i], cuts[i + 1]));
  }

  private long mostPieces() {
    return workers.threads() == 1 ? 1 : PIECES_PER_THREAD * workers.threads();
  }

  private Window rows(long length) {
    RowChecks.checkLength(length);
    if (window == null) {
      return new Window(0, length);
    }
    Checks.range(window.lo(), "lo", window.hi(), "hi", length);
    return window;
  }
}
