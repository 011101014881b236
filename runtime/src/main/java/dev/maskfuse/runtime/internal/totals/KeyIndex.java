package dev.maskfuse.runtime.internal.totals;

import dev.maskfuse.runtime.internal.values.Hashing;
import dev.maskfuse.runtime.internal.values.KeyRange;
import dev.maskfuse.runtime.internal.values.Picks;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/**
 * Numbers distinct tuples of keys from 1, as they first appear. While the keys' ranges are small,
 * or not much larger than the tuples are many, they index an array directly. Otherwise it is a hash
 * table. Either way its memory follows the number of tuples.
 */
final class KeyIndex {
  /** A direct table may have this many cells, or so many for each tuple, up to a limit. */
  private static final int FREE_CELLS = 1 << 16;

  private static final int CELLS_PER_TUPLE = 16;
  private static final int MAX_CELLS = 1 << 29;

  /** By column, the key of each number. */
  private final long[][] tuples;

  private int size;
  private int capacity = 16;

  /** By column of a direct table, its least key modulo 2^64, and how many it has room for. */
  private final long[] bases;

  private final long[] ranges;

  private boolean direct;
  private int slotBits;

  /** The numbers, or 0. In a direct table, cell 0 stands for all the tuples outside it. */
  private int[] table = {};

  private final long[] cells = new long[Picks.CAPACITY];

  /**
   * For a hash table, the rows that have no number yet, and how each differs from the tuple in its
   * slot.
   */
  private int[] pending = {};

  private long[] differences = {};

  KeyIndex(int columns) {
    tuples = new long[columns][capacity];
    bases = new long[columns];
    ranges = new long[columns];
  }

  /** Returns the number of tuples. */
  int size() {
    return size;
  }

  /** Returns more than any number so far. It grows in few steps. */
  int capacity() {
    return capacity;
  }

  /** Returns one key of each tuple, from number 1 on. */
  long[] column(int column) {
    return Arrays.copyOfRange(tuples[column], 1, size + 1);
  }

  /** Numbers those of some rows that have a bit in {@code live}, and gives the others 0. */
  void number(long[][] keys, int count, long[] live, int[] numbers) {
    if (!direct && 2L * (size + count) > table.length) {
      layOut(keys, count, live);
    }
    while (direct && !numberDirectly(keys, count, live, numbers)) {
      layOut(keys, count, live);
    }
    if (!direct) {
      numberByHash(keys, count, live, numbers);
    }
    for (int first = 0; first < count; first += 64) {
      for (long rest = ~live[first >>> 6] & Ranges.word(0, count, first);
          rest != 0;
          rest &= rest - 1) {
        numbers[first + Long.numberOfTrailingZeros(rest)] = 0;
      }
    }
  }

  /** Returns false if a row lies outside the table. */
  private boolean numberDirectly(long[][] keys, int count, long[] live, int[] numbers) {
    locate(keys, count);
    if (!lookUp(table, cells, numbers, count)) {
      return true;
    }
    for (int j = 0; j < count; j++) {
      if (numbers[j] == 0 && Blocks.has(live[j >>> 6], j)) {
        if (cells[j] < 0) {
          return false;
        }
        numbers[j] = claim((int) cells[j] + 1, keys, j);
      }
    }
    return true;
  }

  /** Works out each row's cell in a direct table, less 1, or -1. */
  private void locate(long[][] keys, int count) {
    Arrays.fill(cells, 0, count, 0);
    for (int column = 0; column < keys.length; column++) {
      locate(keys[column], bases[column], ranges[column], cells, count);
    }
  }

  private static void locate(long[] keys, long base, long range, long[] cells, int count) {
    for (int j = 0; j < count; j++) {
      long offset = keys[j] - base;
      cells[j] = (cells[j] * range + offset) | ((cells[j] | offset | (range - 1 - offset)) >> 63);
    }
  }

  /** Returns whether some row has no number yet. */
  private static boolean lookUp(int[] table, long[] cells, int[] numbers, int count) {
    int signs = 0;
    for (int j = 0; j < count; j++) {
      int number = table[(int) cells[j] + 1];
      numbers[j] = number;
      signs |= number - 1;
    }
    return signs < 0;
  }

  /**
   * Takes all the rows a slot further in each round. With no branch on what is loaded, their cache
   * misses overlap.
   */
  private void numberByHash(long[][] keys, int count, long[] live, int[] numbers) {
    hash(keys, count);
    int left = 0;
    for (int j = 0; j < count; j++) {
      pending[left] = j;
      left += (int) (live[j >>> 6] >>> j & 1);
    }
    while (left > 0) {
      for (int i = 0; i < left; i++) {
        numbers[pending[i]] = table[(int) cells[pending[i]] + 1];
      }
      left = dropFound(keys, left, numbers);
      left = claimOrMoveOn(keys, left, numbers);
    }
  }

  /** Returns how many pending rows are left, once those whose number is right have gone. */
  private int dropFound(long[][] keys, int count, int[] numbers) {
    Arrays.fill(differences, 0, count, 0);
    for (int column = 0; column < keys.length; column++) {
      long[] known = tuples[column];
      long[] wanted = keys[column];
      for (int i = 0; i < count; i++) {
        differences[i] |= known[numbers[pending[i]]] ^ wanted[pending[i]];
      }
    }
    int left = 0;
    for (int i = 0; i < count; i++) {
      int j = pending[i];
      pending[left] = j;
      left += (int) ((differences[i] | -differences[i] | (numbers[j] - 1)) >>> 63);
    }
    return left;
  }

  /**
   * Does the same for those that met an empty slot. An earlier row of the round may have claimed it
   * since.
   */
  private int claimOrMoveOn(long[][] keys, int count, int[] numbers) {
    int left = 0;
    for (int i = 0; i < count; i++) {
      int j = pending[i];
      if (numbers[j] == 0) {
        numbers[j] = claim(probe(keys, j), keys, j);
      } else {
        cells[j] = ((cells[j] + 2) & (table.length - 1)) - 1;
        pending[left++] = j;
      }
    }
    return left;
  }

  /** Works out each row's first slot, less 1. */
  private void hash(long[][] keys, int count) {
    Arrays.fill(cells, 0, count, 0);
    for (long[] column : keys) {
      for (int j = 0; j < count; j++) {
        cells[j] = Hashing.hash(cells[j] ^ column[j]);
      }
    }
    for (int j = 0, shift = -slotBits; j < count; j++) {
      cells[j] = (cells[j] >>> shift) - 1;
    }
  }

  /** Returns the slot that has a row's tuple, or the empty one that would. */
  private int probe(long[][] keys, int j) {
    int slot = (int) cells[j] + 1;
    while (table[slot] != 0 && !holds(table[slot], keys, j)) {
      slot = (slot + 1) & (table.length - 1);
    }
    return slot;
  }

  private boolean holds(int number, long[][] keys, int j) {
    long differing = 0;
    for (int column = 0; column < keys.length; column++) {
      differing |= tuples[column][number] ^ keys[column][j];
    }
    return differing == 0;
  }

  /** Returns the number in a cell, which goes to a row's tuple if it is empty. */
  private int claim(int cell, long[][] keys, int j) {
    if (table[cell] == 0) {
      size = Table.checkSize(size + 1L);
      if (size == capacity) {
        capacity *= 2;
        Arrays.setAll(tuples, column -> Arrays.copyOf(tuples[column], capacity));
      }
      for (int column = 0; column < keys.length; column++) {
        tuples[column][size] = keys[column][j];
      }
      table[cell] = size;
    }
    return table[cell];
  }

  /** Makes a new table, for the tuples so far and those of some rows. */
  private void layOut(long[][] keys, int count, long[] live) {
    long limit = Math.min(MAX_CELLS, Math.max(FREE_CELLS, CELLS_PER_TUPLE * (long) size));
    long product = 1;
    for (int column = 0; column < keys.length && product <= limit; column++) {
      KeyRange range = new KeyRange();
      for (int number = 1; number <= size; number++) {
        range.offer(tuples[column][number]);
      }
      for (int j = 0; j < count; j++) {
        if (Blocks.has(live[j >>> 6], j)) {
          range.offer(keys[column][j]);
        }
      }
      product *= cover(column, range);
    }
    direct = product <= limit;
    slotBits = Math.min(30, 33 - Integer.numberOfLeadingZeros(size + count));
    table = new int[direct ? (int) product + 1 : 1 << slotBits];
    if (!direct && pending.length == 0) {
      pending = new int[Picks.CAPACITY];
      differences = new long[Picks.CAPACITY];
    }
    refill();
  }

  /**
   * Makes a column reach some keys, and returns its range. One that has been outgrown gets a wide
   * margin, so that this is seldom needed.
   */
  private long cover(int column, KeyRange keys) {
    long distance = keys.greatest - keys.least;
    if (distance < 0 || distance > MAX_CELLS) {
      return MAX_CELLS + 1L;
    }
    long offset = keys.least - bases[column];
    if (!direct || offset < 0 || offset >= ranges[column] - distance) {
      long margin = direct ? distance / 2 + 1 : distance / 16;
      bases[column] = keys.least - margin;
      ranges[column] = distance + 1 + 2 * margin;
    }
    return ranges[column];
  }

  private void refill() {
    int step = Math.min(size, Workspace.CHUNK);
    long[][] keys = new long[tuples.length][step];
    for (int first = 1; first <= size; first += step) {
      int count = Math.min(step, size + 1 - first);
      for (int column = 0; column < keys.length; column++) {
        System.arraycopy(tuples[column], first, keys[column], 0, count);
      }
      if (direct) {
        locate(keys, count);
      } else {
        hash(keys, count);
      }
      for (int j = 0; j < count; j++) {
        table[direct ? (int) cells[j] + 1 : probe(keys, j)] = first + j;
      }
    }
  }
}
