package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.WordSink;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.OperandReader;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;

/** Compresses keys, choosing the form of each zone from its keys alone. */
public final class ZoneWriter {
  /** With more runs than this, a predicate is slower on them than on slices. */
  private static final int MAX_RUNS = 2048;

  /** A dictionary stays in the nearest cache. */
  public static final int MAX_ENTRIES = 4096;

  /** A dictionary makes sums slower, so it must save this many slices. */
  private static final int MIN_SAVED = 4;

  private static final int SLOT_BITS = 14;
  private static final long[] NO_DICTIONARY = {};
  private static final int[] NO_TABLE = {};

  private final Operand valid;
  private final int length;
  private final Workspace space = new Workspace();
  private final Consumer<Zone> zones;

  /** The zones that it has passed on. */
  private int written;

  /** The keys of the zone that is being filled, and how many there are so far. */
  private final long[] keys;

  private int filled;

  /** A hash table of the zone's distinct keys, each as one more than its index in the entries. */
  private final char[] slots = new char[1 << SLOT_BITS];

  private final long[] entries = new long[MAX_ENTRIES];

  /** Appends the rows of a lane to a writer. */
  public interface Source {
    /** Appends them all. */
    void appendTo(ZoneWriter writer);
  }

  private ZoneWriter(Operand valid, Consumer<Zone> zones) {
    this.zones = zones;
    this.valid = valid;
    length = (int) valid.length();
    keys = new long[64 * Words.needed(Math.min(length, Zone.ROWS))];
  }

  /**
   * Passes on one zone after another of a lane that is null outside some rows, whose keys are not
   * kept.
   */
  public static void stream(Operand valid, Source source, Consumer<Zone> zones) {
    ZoneWriter writer = new ZoneWriter(valid, zones);
    source.appendTo(writer);
    assert writer.written == Zone.count(writer.length);
  }

  /** Returns those zones as resident values. */
  public static Values collect(Operand valid, Source source) {
    List<Zone> zones = new ArrayList<>();
    ZoneWriter writer = new ZoneWriter(valid, zones::add);
    source.appendTo(writer);
    return Values.zoned(zones.toArray(Zone[]::new), writer.length, false, writer.space);
  }

  /** Adds the keys of some rows of other values, which are not null in {@code known}. */
  public void append(Values values, Operand known, Operand kept) {
    append(values, known, kept, NO_TABLE);
  }

  /** Does the same, but adds each key's entry in a table, unless that is empty. */
  public void append(Values values, Operand known, Operand kept, int[] table) {
    for (KeptRows rows = new KeptRows(values, known, kept, space); rows.next(); ) {
      for (int j = 0; table.length > 0 && j < rows.size; j++) {
        // The key of a null is anything.
        rows.keys[j] =
            rows.keys[j] >= 0 && rows.keys[j] < table.length ? table[(int) rows.keys[j]] : 0;
      }
      for (int done = 0; done < rows.size; ) {
        int wanted = Zone.rows(written, length);
        int size = Math.min(rows.size - done, wanted - filled);
        System.arraycopy(rows.keys, done, keys, filled, size);
        done += size;
        filled += size;
        if (filled == wanted) {
          closeZone();
        }
      }
    }
  }

  private void closeZone() {
    int start = written++ << Zone.SHIFT;
    if (valid.count(start, start + filled) < filled) {
      Arrays.fill(space.low, 0);
      OperandReader.read(valid, start, start + filled, new WordSink(space.low, start));
      fillNulls(space.low, filled);
    }
    zones.accept(write(start, filled));
    filled = 0;
  }

  /**
   * Gives each null the key of a neighbour, in its own tile if it can, so that it widens no bound.
   */
  private void fillNulls(long[] valid, int rows) {
    int next = 0;
    long key = 0;
    for (int row = 0; row < rows; row++) {
      if (row % (1 << Blocks.SPAN) == 0) {
        next = Math.max(next, row);
        while (next < rows && !Blocks.has(valid[next >>> 6], next)) {
          next++;
        }
        key = next < rows ? keys[next] : key;
      }
      key = Blocks.has(valid[row >>> 6], row) ? keys[row] : key;
      keys[row] = key;
    }
  }

  private Zone write(int start, int rows) {
    KeyRange range = new KeyRange();
    range.offer(keys, rows);
    int runs = 1;
    for (int row = 1; row < rows; row++) {
      long change = keys[row] ^ keys[row - 1];
      runs += (int) ((change | -change) >>> 63);
    }
    int width = width(range.greatest - range.least);
    long[] dictionary = runs == 1 ? NO_DICTIONARY : dictionary(rows, width);
    if (dictionary.length > 0) {
      width = width(dictionary.length - 1);
    }
    long bytes =
        (width > Slices.MAX_WIDTH ? 64L : width) * 8 * Words.needed(rows) + 8L * dictionary.length;
    if (runs == 1 || (runs <= MAX_RUNS && (long) runs * RunZone.RUN_BYTES < bytes)) {
      return runs(rows, runs);
    }
    if (width > Slices.MAX_WIDTH) {
      return new LongArray(Arrays.copyOf(keys, rows), -start);
    }
    toCodes(rows, range.least, dictionary);
    Arrays.fill(keys, rows, 64 * Words.needed(rows), 0);
    Slices slices = Slices.of(keys, rows, width);
    return dictionary.length > 0
        ? new SlicedZone(slices, 0, LongBuffer.wrap(dictionary))
        : new SlicedZone(slices, range.least, SlicedZone.NO_DICTIONARY);
  }

  private static int width(long greatestCode) {
    return 64 - Long.numberOfLeadingZeros(greatestCode);
  }

  private RunZone runs(int rows, int runs) {
    char[] lasts = new char[runs];
    long[] runKeys = new long[runs];
    for (int row = 0, run = 0; row < rows; row++) {
      if (row == rows - 1 || keys[row] != keys[row + 1]) {
        lasts[run] = (char) row;
        runKeys[run++] = keys[row];
      }
    }
    return new RunZone(lasts, runKeys);
  }

  /** Returns the sorted distinct keys if they are few enough to pay, and otherwise none. */
  private long[] dictionary(int rows, int width) {
    if (width <= MIN_SAVED) {
      return NO_DICTIONARY;
    }
    // The entries may take up to half of what the fewest saved slices would.
    int limit =
        Math.min(
            rows * (width > Slices.MAX_WIDTH ? Slices.MAX_WIDTH : MIN_SAVED) / 128, MAX_ENTRIES);
    limit = (int) Math.min(limit, 1L << Math.min(SLOT_BITS, width - MIN_SAVED));
    Arrays.fill(slots, (char) 0);
    int size = 0;
    for (int row = 0; row < rows; row++) {
      int slot = slot(keys[row]);
      if (slots[slot] == 0) {
        if (size == limit) {
          return NO_DICTIONARY;
        }
        entries[size++] = keys[row];
        slots[slot] = (char) size;
      }
    }
    long[] dictionary = Arrays.copyOf(entries, size);
    Arrays.sort(dictionary);
    return dictionary;
  }

  /** Returns the slot that has a key, or the empty one that would. */
  private int slot(long key) {
    int slot = Hashing.index(key, SLOT_BITS);
    while (slots[slot] != 0 && entries[slots[slot] - 1] != key) {
      slot = (slot + 1) & (slots.length - 1);
    }
    return slot;
  }

  private void toCodes(int rows, long base, long[] dictionary) {
    if (dictionary.length == 0) {
      for (int row = 0; row < rows; row++) {
        keys[row] -= base;
      }
      return;
    }
    int[] codes = new int[dictionary.length];
    Arrays.setAll(codes, entry -> Arrays.binarySearch(dictionary, entries[entry]));
    for (int row = 0; row < rows; row++) {
      keys[row] = codes[slots[slot(keys[row])] - 1];
    }
  }
}
