package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Totals;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.totals.Aggregation;
import dev.maskfuse.runtime.internal.totals.Statistic;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The terminal {@code aggregate}. A call names its keys and aggregates, whose lanes it has checked,
 * then adds its batches, and then finishes.
 */
public final class Aggregator extends Collector {
  private final long length;
  private final List<Lane> keys = new ArrayList<>();
  private final List<Aggregation.Request> requests = new ArrayList<>();
  private @Nullable Aggregation pass;

  private Aggregator(long length) {
    this.length = length;
  }

  /** Starts on operands of a length, with no keys and no aggregates. */
  public static Aggregator over(long length) {
    return new Aggregator(length);
  }

  /**
   * Adds a key.
   *
   * @throws IllegalArgumentException for a lane of doubles
   */
  public Aggregator groupBy(Lane key) {
    if (key instanceof DoubleLane) {
      throw new IllegalArgumentException(
          "Key %s is a DoubleLane. A key is a lane of integers, strings or booleans."
              .formatted(keys.size()));
    }
    keys.add(key);
    return this;
  }

  /** Adds the number of rows. */
  public Aggregator count() {
    return request(Statistic.COUNT, null);
  }

  /** Adds the number of values. */
  public Aggregator count(Lane lane) {
    return request(Statistic.COUNT, lane);
  }

  /** Adds their sum. */
  public Aggregator sum(ValueLane lane) {
    return request(Statistic.SUM, lane);
  }

  /** Adds the least. */
  public Aggregator min(ValueLane lane) {
    return request(Statistic.MIN, lane);
  }

  /** Adds the greatest. */
  public Aggregator max(ValueLane lane) {
    return request(Statistic.MAX, lane);
  }

  /** Adds their mean. */
  public Aggregator mean(ValueLane lane) {
    return request(Statistic.MEAN, lane);
  }

  /** Adds the number of distinct values. */
  public Aggregator countDistinct(Lane lane) {
    return request(Statistic.COUNT_DISTINCT, lane);
  }

  private Aggregator request(Statistic statistic, @Nullable Lane lane) {
    requests.add(new Aggregation.Request(statistic, lane, null));
    return this;
  }

  /**
   * Limits the last aggregate to the rows of a sieve, which nothing but this aggregator may now
   * use.
   */
  public Aggregator filter(Sieve rows) {
    Aggregation.Request last = requests.remove(requests.size() - 1);
    requests.add(new Aggregation.Request(last.statistic(), last.lane(), rows.tree));
    return this;
  }

  private Aggregation pass() {
    pass = pass == null ? new Aggregation(length, keys, requests) : pass;
    return pass;
  }

  @Override
  public void add(Batch batch, long[] words) {
    pass().add(batch.clip(words), batch.lanes());
  }

  /**
   * Returns the totals.
   *
   * @throws ArithmeticException if a sum of integers does not fit a long
   */
  public Totals finish() {
    return pass().finish().checked();
  }
}
