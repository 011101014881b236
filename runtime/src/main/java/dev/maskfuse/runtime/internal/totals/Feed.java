package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Reduction;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Takes the rows of a subset into a tally, whose <em>spare</em> group 0 gets the rows that are
 * listed but not in the subset.
 */
final class Feed {
  private static final long[] ONES = LongStream.generate(() -> 1).limit(Picks.CAPACITY).toArray();

  /** With up to this many bits in a key, the bound on a chunk's sum fits a long. */
  private static final int MAX_UNCHECKED_BITS = 50;

  final Tally tally;

  private final Subset rows;

  /** The lane's values, unless it counts. */
  private final @Nullable Values values;

  private long[] keys = ONES;

  /** While this is not negative, it is a count or a sum of integers that cannot have overflowed. */
  private long headroom;

  /** The total of the batches, if there are no keys. */
  private @Nullable Reduction reduction;

  Feed(Tally.Kind kind, Subset rows, @Nullable Values values) {
    tally = new Tally(kind);
    tally.grow(2);
    this.rows = rows;
    this.values = values;
    headroom = values == null || tally.isIntegerSum() ? Long.MAX_VALUE : -1;
  }

  /** Asks for what {@link #addChunk} needs. */
  void prepareChunks(Readings readings) {
    rows.totalled();
    keys = values == null ? keys : readings.of(values);
  }

  /**
   * Takes a chunk into some feeds. A total waits for its own last store wherever a group recurs, so
   * those that are plain additions over the same rows go three to a loop.
   */
  static void addChunk(List<Feed> feeds, Picks picks, Overflows overflows, int capacity) {
    for (Feed feed : feeds) {
      feed.startChunk(picks, overflows, capacity);
    }
    for (int k = 0; k < feeds.size(); k++) {
      Feed feed = feeds.get(k);
      if (k + 2 < feeds.size()
          && feed.addsWith(feeds.get(k + 1))
          && feed.addsWith(feeds.get(k + 2))) {
        addThree(feed, feeds.get(k + 1), feeds.get(k + 2), picks.size);
        k += 2;
      } else {
        feed.tally.add(feed.rows.groups, feed.keys, picks.size);
      }
    }
  }

  private void startChunk(Picks picks, Overflows overflows, int capacity) {
    if (tally.values.length < capacity) {
      tally.grow(capacity);
    }
    if (values == null) {
      return;
    }
    overflows.refuse(values, picks, rows.live);
    if (headroom >= 0) {
      int bits = values.bits(keys, picks.size);
      headroom = bits > MAX_UNCHECKED_BITS ? -1 : headroom - ((long) picks.size << bits);
    }
  }

  private boolean addsWith(Feed other) {
    return headroom >= 0 && other.headroom >= 0 && rows.equals(other.rows);
  }

  private static void addThree(Feed first, Feed second, Feed third, int count) {
    int[] groups = first.rows.groups;
    long[] a = first.keys;
    long[] b = second.keys;
    long[] c = third.keys;
    long[] sumsOfA = first.tally.values;
    long[] sumsOfB = second.tally.values;
    long[] sumsOfC = third.tally.values;
    for (int j = 0; j < count; j++) {
      int group = groups[j];
      sumsOfA[group] += a[j];
      sumsOfB[group] += b[j];
      sumsOfC[group] += c[j];
    }
  }

  /**
   * Takes a batch into group 1 instead, with no need to read each row of a zone that can total
   * them.
   */
  void addBatch(Workspace space) {
    if (values == null) {
      tally.values[1] += rows.size;
      return;
    }
    Tally.Kind kind = tally.kind;
    reduction = reduction == null ? new Reduction(space) : reduction;
    if (tally.isIntegerSum()) {
      reduction.addIntegers(values, rows.words);
      tally.values[1] = reduction.sum.wrapped();
      tally.wraps[1] = reduction.sum.wraps();
    } else if (kind.statistic() == Statistic.SUM) {
      reduction.addDoubles(values, rows.words);
      tally.values[1] = Keys.of(reduction.doubleSum());
    } else {
      reduction.extendTo(kind.statistic() == Statistic.MAX, values, kind.doubles(), rows.words);
      tally.add(
          new int[] {1, 1},
          new long[] {reduction.range.least, reduction.range.greatest},
          reduction.range.isEmpty() ? 0 : 2);
    }
  }
}
