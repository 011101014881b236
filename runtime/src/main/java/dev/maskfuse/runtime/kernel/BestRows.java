package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.internal.bits.RadixOrder;
import dev.maskfuse.runtime.internal.lane.DoubleColumn;
import dev.maskfuse.runtime.internal.sieve.Criterion;
import dev.maskfuse.runtime.internal.sieve.CriterionTree;
import dev.maskfuse.runtime.internal.values.Bounds;
import dev.maskfuse.runtime.internal.values.KeyRange;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Leaders;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import java.util.Arrays;

/**
 * Finds the rows with the greatest or the least values. It takes the zones of a resident lane in
 * the order of their bounds, and stops at the first that cannot win. Once it has enough rows,
 * beating the worst of those is a predicate, which runs before the mask's own.
 */
final class BestRows extends Search {
  private final Values values;
  private final boolean doubles;

  /** What a key is XORed with for its rank. */
  private final long flip;

  private final long[] out;
  private final Leaders leaders;
  private final CriterionTree bar = new CriterionTree();

  /**
   * The rows to search, and the windows of them: the complement of each one's best rank, and their
   * order.
   */
  private long first;

  private long end;
  private long[] bests = {};
  private int[] order = {};
  private int taken;

  BestRows(ValueLane lane, boolean largest, long[] out) {
    values = Lanes.values(lane);
    doubles = lane instanceof DoubleColumn;
    flip = largest ? 0 : -1L;
    this.out = out;
    leaders = new Leaders(out.length);
  }

  /** Doubles rank as {@link Double#compare} orders them, with every NaN above all numbers. */
  private long rank(long key) {
    return (doubles && Keys.isNaN(key) ? Long.MAX_VALUE : key) ^ flip;
  }

  @Override
  public void start(long from, long to) {
    first = from;
    end = to;
    Bounds bounds = values.bounds;
    long zones = bounds == null ? 1 : ((to - 1) >> Zone.SHIFT) - (from >> Zone.SHIFT) + 1;
    bests = new long[from < to ? (int) zones : 0];
    Arrays.setAll(bests, window -> ~(bounds == null ? Long.MAX_VALUE : best(bounds, window)));
    order = RadixOrder.of(bests);
  }

  private long best(Bounds bounds, int window) {
    KeyRange range = new KeyRange();
    for (long row = startOf(window) & -(1 << Blocks.SPAN);
        row < endOf(window);
        row += 1 << Blocks.SPAN) {
      range.offer(bounds.least(row, Blocks.SPAN));
      range.offer(bounds.greatest(row, Blocks.SPAN));
    }
    return flip != 0 ? ~range.least : Math.max(rank(range.least), rank(range.greatest));
  }

  private long startOf(int window) {
    return Math.max(first, ((first >> Zone.SHIFT) + window) << Zone.SHIFT);
  }

  private long endOf(int window) {
    return values.bounds == null ? end : Math.min(end, startOf(window + 1));
  }

  @Override
  public boolean next() {
    if (taken == order.length) {
      return false;
    }
    int window = order[taken++];
    lo = startOf(window);
    hi = endOf(window);
    return leaders.admits(~bests[window], lo);
  }

  @Override
  public void add(Batch batch, Sieve sieve, long[] words) {
    offer(batch, sieve.keep(batch, contenders(batch, words)));
  }

  @Override
  public void add(Batch batch, long[] words) {
    offer(batch, contenders(batch, words));
  }

  /**
   * Returns at least those of some rows that beat the worst so far. A row that the mask has yet to
   * pass must not overflow here.
   */
  private long[] contenders(Batch batch, long[] words) {
    if (!leaders.isFull() || values.fallible) {
      return batch.clip(words);
    }
    long worst = leaders.worstRank();
    boolean tiesWin = leaders.admits(worst, Math.max(lo, batch.row(0)));
    bar.clear();
    bar.select(
        !tiesWin && worst == Long.MAX_VALUE ? bar.none() : ranking(tiesWin ? worst : worst + 1));
    bar.enter(batch.schedule, batch.schedule.start(), Blocks.SPAN);
    long[] kept = batch.copy(words);
    bar.sift(kept, batch.lanes());
    return kept;
  }

  /** Returns a test that passes at least the rows of some rank or more. */
  private Criterion ranking(long least) {
    if (flip != 0) {
      return bar.between(values, Long.MIN_VALUE, ~least);
    }
    return doubles
        ? bar.between(values, Keys.LEAST_DOUBLE, Math.min(least - 1, Keys.GREATEST_DOUBLE)).not()
        : bar.between(values, least, Long.MAX_VALUE);
  }

  private void offer(Batch batch, long[] words) {
    Workspace space = batch.lanes().space;
    long[] keys = space.keys;
    for (Stretch stretch = space.stretch.over(-1L); stretch.next(); ) {
      for (Picks picks = space.picks.start(); picks.next(words); ) {
        picks.read(values, keys, space);
        // In a sorted lane, starting at the better end spares the heap.
        int last = picks.size - 1;
        boolean backwards = rank(keys[last]) > rank(keys[0]);
        for (int step = 0; step <= last; step++) {
          int j = backwards ? last - step : step;
          if (leaders.admits(rank(keys[j]), picks.row(j))) {
            leaders.add(rank(keys[j]), picks.row(j));
          }
        }
      }
    }
  }

  @Override
  public int finish() {
    return leaders.drain(out);
  }
}
