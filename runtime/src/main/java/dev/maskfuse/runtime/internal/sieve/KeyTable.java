package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.Hashing;
import dev.maskfuse.runtime.internal.values.IntArray;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.internal.values.Zone;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/**
 * A set of keys, laid out for testing many rows without a branch that depends on the answer.
 *
 * <p>Keys that lie close together index a table <em>directly</em>: one of bytes if that stays in
 * the cache, and otherwise of bits. It has a margin on both sides, so that few rows lie outside it.
 * Other keys index the bits by their hashes, and the few rows that hit are confirmed in a hash
 * table.
 */
final class KeyTable {
  private static final int MAX_BYTES = 1 << 18;

  /** Direct bits may take this many, and otherwise as many as a hash table would. */
  private static final long FREE_BITS = 1 << 20;

  private static final long BITS_PER_KEY = 512;
  private static final long MAX_BITS = Integer.MAX_VALUE - 256;

  /** The most bytes of one array that it keeps between calls. */
  private static final int KEPT_BYTES = 1 << 14;

  private static final byte[] NO_BYTES = {};
  private static final long[] NO_WORDS = {};
  private static final int[] NO_SLOTS = {};

  private enum Form {
    BYTES,
    BITS,
    HASHED
  }

  private final long[] found = new long[Workspace.CHUNK / 64 + 1];
  private Form form = Form.BYTES;
  private byte[] bytes = NO_BYTES;
  private long[] bits = NO_WORDS;

  /**
   * The key of a direct table's entry 0, which is no member, modulo 2^64; and how many entries it
   * has.
   */
  private long first;

  private int entries;

  /** Whether enough rows have lain outside the bytes that a branch for them is mispredicted. */
  private boolean strays;

  private int misses;

  /** The keys of a hashed table, and in each slot one more than the index of a key. */
  private long[] keys = NO_WORDS;

  private int[] slots = NO_SLOTS;
  private int slotBits;

  /**
   * Returns whether so many keys, the last an unsigned distance from the first, get a direct table.
   */
  static boolean suitsDirect(long distance, long size) {
    return distance >= 0
        && distance <= Math.min(MAX_BITS, Math.max(FREE_BITS, BITS_PER_KEY * size));
  }

  /** Returns whether their table would be a copy of a plane's words. */
  static boolean takesWords(long distance, long size) {
    return distance >= MAX_BYTES && suitsDirect(distance, size);
  }

  /** Returns about how many words and keys filling a table with them would write. */
  static long steps(long distance, long size) {
    return suitsDirect(distance, size)
        ? size + distance / (distance < MAX_BYTES ? 16 : 64)
        : 16 * size;
  }

  /** Returns at least as many bytes as that table would take. */
  static long bytes(long distance, long size) {
    if (!suitsDirect(distance, size)) {
      return 64 * size;
    }
    return distance < MAX_BYTES ? Math.max(KEPT_BYTES, distance + distance / 2) : distance / 8;
  }

  /** Takes the first of some sorted and distinct keys, which it borrows. */
  void fill(long[] sorted, int size) {
    if (size > 0 && suitsDirect(sorted[size - 1] - sorted[0], size)) {
      startDirect(sorted[0], (int) (sorted[size - 1] - sorted[0]) + 1);
      for (int k = 0; k < size; k++) {
        set((int) (sorted[k] - first));
      }
      return;
    }
    form = Form.HASHED;
    keys = sorted;
    slotBits = Math.min(30, 34 - Integer.numberOfLeadingZeros(size));
    clearBits(1 << hashBits());
    slots = slots.length < 1 << slotBits ? new int[1 << slotBits] : slots;
    Arrays.fill(slots, 0, 1 << slotBits, 0);
    for (int k = 0; k < size; k++) {
      set(Hashing.index(sorted[k], hashBits()));
      slots[slot(sorted[k])] = k + 1;
    }
  }

  /** Takes the members of a plane below a positive limit, which {@linkplain #suitsDirect suits}. */
  void fill(AbstractPlane plane, int limit) {
    startDirect(0, limit);
    int margin = (int) -first;
    for (int row = 0; row < limit; row += 64) {
      long word = plane.word(row) & Ranges.word(0, limit, row);
      if (form == Form.BITS) {
        bits[(margin + row) >>> 6] = word;
      }
      for (; form == Form.BYTES && word != 0; word &= word - 1) {
        set(margin + row + Long.numberOfTrailingZeros(word));
      }
    }
  }

  private void startDirect(long least, int range) {
    strays = false;
    if (range + 128 > MAX_BYTES) {
      form = Form.BITS;
      first = least - 64;
      entries = range + 64;
      clearBits(entries);
      return;
    }
    form = Form.BYTES;
    int wanted = Math.min(MAX_BYTES, Math.max(KEPT_BYTES, range + range / 2));
    bytes = bytes.length < wanted ? new byte[wanted] : bytes;
    Arrays.fill(bytes, (byte) 0);
    entries = bytes.length;
    first = least - (entries - range) / 2;
    assert first != least : "Entry 0 stands for the keys outside the table";
  }

  private void clearBits(int count) {
    int words = Words.needed(count);
    bits = bits.length < words ? new long[words] : bits;
    Arrays.fill(bits, 0);
  }

  private void set(int index) {
    if (form == Form.BYTES) {
      bytes[index] = 1;
    } else {
      bits[index >>> 6] |= 1L << index;
    }
  }

  private int hashBits() {
    return Math.min(30, slotBits + 5);
  }

  /** Returns the slot that has a key, or the empty one that would. */
  private int slot(long key) {
    int slot = Hashing.index(key, slotBits);
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & ((1 << slotBits) - 1);
    }
    return slot;
  }

  private boolean covers(long least, long greatest) {
    return least - first >= 0
        && greatest - least >= 0
        && greatest - least < entries - (least - first);
  }

  /** Has a zone test a consecutive stretch of keys within some bounds, or returns false. */
  boolean test(
      Zone zone, long least, long greatest, Stretch stretch, long[] words, Workspace space) {
    return form == Form.BYTES
        && covers(least, greatest)
        && zone.lookUp(stretch, words, bytes, first, space);
  }

  /** Returns whether ints can be tested as they are. */
  boolean takesInts() {
    return form != Form.HASHED && first == (int) first && first + entries <= Integer.MAX_VALUE;
  }

  /** Does as {@link KeyTest#test} for up to a chunk of a zone's narrow keys. */
  void test(Zone zone, long row, int rows, long[] words, int at, Workspace space) {
    int count = Words.needed(rows);
    if (form == Form.BYTES && !strays && rows == 64 * count && zone instanceof IntArray ints) {
      lookUp(ints.array, ints.offset + (int) row, (int) first, words, at, count);
      noteMisses(rows);
    } else {
      lookUp(indexes(zone, row, rows, space), 0, 0, words, at, count);
    }
  }

  /** Returns how many of a whole chunk of a zone's narrow keys are members. */
  int count(Zone zone, long row, Workspace space) {
    if (strays || !(zone instanceof IntArray ints)) {
      return count(indexes(zone, row, Workspace.CHUNK, space), 0, 0);
    }
    int count = count(ints.array, ints.offset + (int) row, (int) first);
    noteMisses(Workspace.CHUNK);
    return count;
  }

  private int count(int[] indexes, int from, int base) {
    return form == Form.BYTES
        ? count(bytes, indexes, from, base)
        : count(bits, indexes, from, base);
  }

  private int count(byte[] table, int[] indexes, int from, int base) {
    int count = 0;
    for (int i = from; i < from + Workspace.CHUNK; i++) {
      count += entry(table, indexes[i] - base);
    }
    return count;
  }

  private int count(long[] table, int[] indexes, int from, int base) {
    long count = 0;
    for (int i = from; i < from + Workspace.CHUNK; i++) {
      int index = indexes[i] - base;
      if (index >>> 6 < table.length) {
        count += table[index >>> 6] >>> index & 1;
      } else {
        misses++;
      }
    }
    return (int) count;
  }

  private void noteMisses(int rows) {
    strays = misses > rows / 128;
    misses = 0;
  }

  /** Reads some narrow keys as indexes, of which those outside the table become 0. */
  private int[] indexes(Zone zone, long row, int rows, Workspace space) {
    zone.read(row, rows, space.ints, space);
    toIndexes(space.ints, 64 * Words.needed(rows), (int) first, (int) first + entries - 1);
    return space.ints;
  }

  private static void toIndexes(int[] tested, int count, int lo, int hi) {
    for (int i = 0; i < count; i++) {
      int index = tested[i] - lo;
      tested[i] = index & ~((index | (hi - tested[i])) >> 31);
    }
  }

  /** Does as {@link KeyTest#test}, with room for as many indexes. */
  void test(long[] tested, int[] indexes, long[] words, int at, int count) {
    if (form != Form.HASHED) {
      for (int i = 0; i < 64 * count; i++) {
        long index = tested[i] - first;
        indexes[i] = (int) (index & ~((index | (entries - 1 - index)) >> 63));
      }
      lookUp(indexes, 0, 0, words, at, count);
      return;
    }
    for (int i = 0, hashBits = hashBits(); i < 64 * count; i++) {
      indexes[i] = Hashing.index(tested[i], hashBits);
    }
    lookUp(indexes, 0, 0, words, at, count);
    for (int word = 0; word < count; word++) {
      for (long rest = words[at + word]; rest != 0; rest &= rest - 1) {
        if (slots[slot(tested[64 * word + Long.numberOfTrailingZeros(rest)])] == 0) {
          words[at + word] ^= Long.lowestOneBit(rest);
        }
      }
    }
  }

  /** Tests the indexes from one on. Those of bytes are each less a base, and may lie outside. */
  private void lookUp(int[] indexes, int from, int base, long[] words, int at, int count) {
    if (form == Form.BYTES) {
      lookUp(bytes, indexes, from, base, words, at, count);
      return;
    }
    for (int word = 0; word < count; word++) {
      words[at + word] &= bitEntries(bits, indexes, from + 64 * word);
    }
  }

  private void lookUp(
      byte[] table, int[] indexes, int from, int base, long[] words, int at, int count) {
    long word = 0;
    for (int step = 0; step < 8 * count; step++) {
      int i = from + 8 * step;
      word =
          word >>> 8
              | (long) (four(table, indexes, i, base) + 16 * four(table, indexes, i + 4, base))
                  << 56;
      found[step >>> 3] = word;
    }
    for (int k = 0; k < count; k++) {
      words[at + k] &= found[k];
    }
  }

  private int four(byte[] table, int[] indexes, int i, int base) {
    int low = entry(table, indexes[i] - base) + 2 * entry(table, indexes[i + 1] - base);
    return low
        + 4 * (entry(table, indexes[i + 2] - base) + 2 * entry(table, indexes[i + 3] - base));
  }

  /** The test takes the place of the array's own check. */
  private int entry(byte[] table, int index) {
    if (index >= 0 && index < table.length) {
      return table[index];
    }
    misses++;
    return 0;
  }

  private static long bitEntries(long[] table, int[] indexes, int from) {
    long low = 0;
    long high = 0;
    for (int i = from + 31; i >= from; i--) {
      low = 2 * low + (table[indexes[i] >>> 6] >>> indexes[i] & 1);
      high = 2 * high + (table[indexes[i + 32] >>> 6] >>> indexes[i + 32] & 1);
    }
    return high << 32 | low;
  }

  /** Lets go of the keys, and of a large table. */
  void trim() {
    keys = NO_WORDS;
    bytes = bytes.length > KEPT_BYTES ? NO_BYTES : bytes;
    bits = bits.length > KEPT_BYTES / Long.BYTES ? NO_WORDS : bits;
    slots = slots.length > KEPT_BYTES / Integer.BYTES ? NO_SLOTS : slots;
  }
}
