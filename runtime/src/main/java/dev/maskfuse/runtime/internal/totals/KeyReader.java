package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Overflows;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Reads a lane of any kind as keys that are equal just where its values are. */
final class KeyReader {
  final Type type;

  /**
   * The rows that it reads: those of some subset that are not null. The keys of the others are
   * anything.
   */
  final Subset known;

  final long[] keys;

  private final Lane lane;
  private final long[] stored;
  private final Subset trueRows;

  /**
   * For a borrowed dictionary: its entries, by code one more than the key, and the strings by key.
   */
  private final List<String> entries;

  private final int[] ordinals;
  private final Map<String, Integer> seen = new LinkedHashMap<>();

  KeyReader(Lane lane, Subset rows, Readings readings) {
    this.lane = lane;
    type = Type.of(lane);
    known = rows.known(lane);
    trueRows = lane instanceof BoolLane flags ? known.in(this, Operand.of(flags, "lane")) : known;
    stored = type == Type.BOOLEAN ? Words.ZEROS : readings.of(Column.of(lane).values);
    entries =
        lane instanceof StringColumn strings && !strings.sorted ? strings.entries() : List.of();
    ordinals = new int[entries.size()];
    keys = type == Type.INTEGER || isSorted() ? stored : new long[Picks.CAPACITY];
  }

  private boolean isSorted() {
    return lane instanceof StringColumn strings && strings.sorted;
  }

  /** Works out the keys of a chunk that the readings and the subsets have taken. */
  void read(Picks picks, Overflows overflows) {
    if (type == Type.BOOLEAN) {
      for (int j = 0; j < picks.size; j++) {
        keys[j] = trueRows.live[j >>> 6] >>> j & 1;
      }
      return;
    }
    overflows.refuse(Column.of(lane).values, picks, known.live);
    if (type == Type.DOUBLE) {
      for (int j = 0; j < picks.size; j++) {
        keys[j] =
            Keys.isNaN(stored[j])
                ? Long.MAX_VALUE
                : stored[j] == Keys.NEGATIVE_ZERO ? 0 : stored[j];
      }
    } else if (type == Type.STRING
        && !isSorted()
        && !translate(stored, ordinals, keys, picks.size)) {
      for (int j = 0; j < picks.size; j++) {
        if (keys[j] < 0 && Blocks.has(known.live[j >>> 6], j)) {
          keys[j] = admit(picks.row(j), stored[j]);
        }
      }
    }
  }

  /** Gives -1 for a code that is new or bad, and returns whether there is none. */
  private static boolean translate(long[] codes, int[] ordinals, long[] keys, int count) {
    int signs = 0;
    for (int j = 0; j < count; j++) {
      int code = (int) codes[j];
      int key = code >= 0 && code < ordinals.length ? ordinals[code] - 1 : -1;
      keys[j] = key;
      signs |= key;
    }
    return signs >= 0;
  }

  /** Returns the key of a row whose code may be new. */
  private int admit(long row, long code) {
    int key = seen.computeIfAbsent(StringColumn.entry(entries, row, code), first -> seen.size());
    ordinals[(int) code] = key + 1;
    return key;
  }

  /** Returns some of its keys as a column. */
  KeyColumn column(long[] some, BitSet nulls) {
    nulls.stream().forEach(group -> some[group] = 0);
    return new KeyColumn(
        type,
        some,
        nulls,
        isSorted() ? ((StringColumn) lane).dictionary : List.copyOf(seen.keySet()));
  }
}
