package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.IntStream;

/**
 * Finds the group of each selected row. A key that may be null takes two columns of the index: its
 * value, and whether it has none.
 */
final class Grouper {
  /** One key, and its first column. */
  private static final class Key {
    final KeyReader reader;
    final int column;
    final boolean nullable;

    /**
     * What stands in for a null. It is a key that occurs, if one has by then, so that it widens no
     * range.
     */
    OptionalLong filler = OptionalLong.empty();

    Key(KeyReader reader, int column, boolean nullable) {
      this.reader = reader;
      this.column = column;
      this.nullable = nullable;
    }
  }

  final KeyIndex index;

  private final List<Key> keys = new ArrayList<>();
  private final long[][] columns;
  private final Subset selected;

  Grouper(List<Lane> lanes, Subset selected, Readings readings) {
    this.selected = selected;
    List<long[]> arrays = new ArrayList<>();
    for (Lane lane : lanes) {
      KeyReader reader = new KeyReader(lane, selected, readings);
      Key key = new Key(reader, arrays.size(), !reader.known.equals(selected));
      keys.add(key);
      arrays.addAll(
          key.nullable
              ? List.of(new long[Picks.CAPACITY], new long[Picks.CAPACITY])
              : List.<long[]>of(reader.keys));
    }
    columns = arrays.toArray(long[][]::new);
    index = new KeyIndex(columns.length);
  }

  /**
   * Sets the groups of the selected rows in a chunk that the readings and the subsets have taken.
   */
  void group(Picks picks, Overflows overflows) {
    for (Key key : keys) {
      key.reader.read(picks, overflows);
      if (key.nullable) {
        markNulls(key, picks.size);
      }
    }
    index.number(columns, picks.size, selected.live, selected.groups);
  }

  private void markNulls(Key key, int count) {
    long[] known = key.reader.known.live;
    long[] read = key.reader.keys;
    if (key.filler.isEmpty()) {
      key.filler =
          OptionalLong.of(
              IntStream.range(0, count)
                  .filter(j -> Blocks.has(known[j >>> 6], j))
                  .mapToLong(j -> read[j])
                  .findFirst()
                  .orElse(0));
    }
    long filler = key.filler.getAsLong();
    long[] values = columns[key.column];
    long[] nulls = columns[key.column + 1];
    for (int j = 0; j < count; j++) {
      nulls[j] = ~known[j >>> 6] >>> j & 1;
      values[j] = read[j] ^ ((read[j] ^ filler) & -nulls[j]);
    }
  }

  /** Returns the groups from number 1 on. Without keys there is one, rows or no rows. */
  Tuples tuples() {
    return new Tuples(keys.stream().map(this::column).toList(), keys.isEmpty() ? 1 : index.size());
  }

  private KeyColumn column(Key key) {
    BitSet nulls = new BitSet();
    long[] flags = key.nullable ? index.column(key.column + 1) : new long[0];
    IntStream.range(0, flags.length).filter(group -> flags[group] != 0).forEach(nulls::set);
    return key.reader.column(index.column(key.column), nulls);
  }
}
