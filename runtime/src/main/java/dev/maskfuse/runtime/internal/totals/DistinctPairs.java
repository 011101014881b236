package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import java.util.BitSet;
import java.util.List;

/** Collects the distinct values of a lane in each group. */
final class DistinctPairs {
  private final KeyReader reader;
  private final KeyIndex index = new KeyIndex(2);
  private final long[][] columns;
  private final int[] numbers = new int[Picks.CAPACITY];

  DistinctPairs(KeyReader reader) {
    this.reader = reader;
    columns = new long[][] {new long[Picks.CAPACITY], reader.keys};
  }

  /** Takes a chunk, given the groups of the selected rows. */
  void add(Picks picks, Overflows overflows, int[] groups) {
    long[] live = reader.known.live;
    if (Words.count(live, 0, Words.needed(picks.size)) == 0) {
      return;
    }
    reader.read(picks, overflows);
    for (int j = 0; j < picks.size; j++) {
      columns[0][j] = groups[j] - 1L;
    }
    index.number(columns, picks.size, live, numbers);
  }

  Measure measure() {
    return new Measure.Distinct(
        new Tuples(
            List.of(KeyColumn.of(index.column(0)), reader.column(index.column(1), new BitSet())),
            index.size()));
  }
}
