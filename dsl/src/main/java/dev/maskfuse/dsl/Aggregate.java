package dev.maskfuse.dsl;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Rows;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Aggregator;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One column of {@link Totals}: what {@link Mask#aggregate} works out for each group. It is
 * immutable, and reads no rows until then. Null values are skipped. A null argument is a {@link
 * NullPointerException}.
 *
 * <pre>{@code
 * Totals totals = where(open).groupBy(shop).aggregate(count(), sum(price), sum(price).filter(deleted));
 * }</pre>
 */
public final class Aggregate {
  private final String method;
  final @Nullable Lane lane;
  final @Nullable Mask filter;

  /** Adds it to an aggregator, without the filter. */
  final Consumer<Aggregator> request;

  private Aggregate(
      String method, @Nullable Lane lane, @Nullable Mask filter, Consumer<Aggregator> request) {
    this.method = method;
    this.lane = lane;
    this.filter = filter;
    this.request = request;
  }

  private static Aggregate of(String method, Lane lane, Consumer<Aggregator> request) {
    return new Aggregate(method, Objects.requireNonNull(lane, "lane"), null, request);
  }

  /** Returns the number of rows. */
  public static Aggregate count() {
    return new Aggregate("count", null, null, Aggregator::count);
  }

  /**
   * Returns the number of rows in which a lane is not null. It reads no values, so none overflows.
   */
  public static Aggregate count(Lane lane) {
    return of("count", lane, totals -> totals.count(lane));
  }

  /**
   * Returns the sum. That of integers is exact, and {@code aggregate} throws an {@link
   * ArithmeticException} if it does not fit a long; a partial sum may pass those limits. Doubles
   * are added in row order within each group, from 0.0, and without keys as {@link
   * Mask#sum(DoubleLane)} adds them.
   */
  public static Aggregate sum(ValueLane lane) {
    return of("sum", lane, totals -> totals.sum(lane));
  }

  /** Returns the least value, which among doubles is as {@link Math#min(double, double)} has it. */
  public static Aggregate min(ValueLane lane) {
    return of("min", lane, totals -> totals.min(lane));
  }

  /**
   * Returns the greatest value, which among doubles is as {@link Math#max(double, double)} has it.
   */
  public static Aggregate max(ValueLane lane) {
    return of("max", lane, totals -> totals.max(lane));
  }

  /**
   * Returns the sum over the number of values, as a double. For integers it is rounded once, and
   * cannot overflow.
   */
  public static Aggregate mean(ValueLane lane) {
    return of("mean", lane, totals -> totals.mean(lane));
  }

  /**
   * Returns the exact number of distinct values. The two zeros are one value, and so are all NaNs.
   * The totals keep the values, so that they can merge.
   */
  public static Aggregate countDistinct(Lane lane) {
    return of("countDistinct", lane, totals -> totals.countDistinct(lane));
  }

  /**
   * Returns this aggregate over only those rows that are also in {@code rows}, and in any earlier
   * filter, as SQL's {@code FILTER} does. The groups stay the same. The operands are checked as the
   * mask's own are.
   */
  public Aggregate filter(Rows rows) {
    return new Aggregate(
        method, lane, filter == null ? Masks.where(rows) : filter.and(rows), request);
  }

  /** Returns the calls that build it, for people to read. */
  @Override
  public String toString() {
    return method
        + (lane == null ? "()" : "(lane)")
        + (filter == null ? "" : ".filter(" + filter + ")");
  }
}
