package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Reduction;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import org.jspecify.annotations.Nullable;

/**
 * Takes the rows of a subset into a tally, whose group 0 gets the rows that are listed but not in
 * it.
 */
final class Feed {
  final Tally tally;

  private final Tally.Kind kind;
  private final Subset rows;

  /** The lane's values, unless it counts. */
  private final @Nullable Values values;

  private long[] keys = Words.ZEROS;
  private @Nullable Reduction whole;

  Feed(Statistic statistic, Type type, Subset rows, @Nullable Values values) {
    tally = new Tally(statistic, type);
    tally.grow(2);
    kind = new Tally.Kind(statistic, type);
    this.rows = rows;
    this.values = values;
  }

  /** Asks for what {@link #addChunk} needs. */
  void prepareChunks(Readings readings) {
    rows.totalled();
    keys = values == null ? keys : readings.of(values);
  }

  void addChunk(Picks picks, Overflows overflows, int capacity) {
    if (values != null) {
      overflows.refuse(values, picks, rows.live);
    }
    if (tally.values.length < capacity) {
      tally.grow(capacity);
    }
    tally.add(rows.groups, keys, picks.size);
  }

  /**
   * Takes a batch into group 1 instead, with no need to read each row of a zone that can total
   * them.
   */
  void addBatch(Workspace space) {
    if (values == null) {
      tally.values[1] += rows.rows;
      return;
    }
    whole = whole == null ? new Reduction(space) : whole;
    if (tally.isIntegerSum()) {
      whole.addIntegers(values, rows.words);
      tally.values[1] = whole.sum.wrapped();
      tally.wraps[1] = whole.sum.wraps();
    } else if (kind.statistic() == Statistic.SUM) {
      whole.addDoubles(values, rows.words);
      tally.values[1] = Keys.of(whole.doubleSum());
    } else {
      whole.extendTo(kind.statistic() == Statistic.MAX, values, kind.doubles(), rows.words);
      tally.add(
          new int[] {1, 1},
          new long[] {whole.range.least, whole.range.greatest},
          whole.range.isEmpty() ? 0 : 2);
    }
  }
}
