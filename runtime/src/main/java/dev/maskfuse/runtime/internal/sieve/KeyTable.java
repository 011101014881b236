package dev.maskfuse.runtime.internal.sieve;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.values.Hashing;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.Arrays;

/**
 * A set of keys, laid out for testing many rows without a branch.
 *
 * <p>Keys that lie close together index a table <em>directly</em>: one of bytes if that stays in
 * the nearest cache, and otherwise of bits. Others index the bits by their hashes, and the few rows
 * that hit are confirmed in a hash table. The first 64 entries of a direct table are for keys
 * outside it.
 */
final class KeyTable {
  private static final int MAX_BYTES = 1 << 14;

  /** Direct bits may take this many, and otherwise as many as a hash table would. */
  private static final long FREE_BITS = 1 << 20;

  private static final long BITS_PER_KEY = 512;
  private static final long MAX_BITS = Integer.MAX_VALUE - 128;

  /** The most words for which it keeps room between calls. */
  private static final int KEPT_WORDS = (int) (FREE_BITS / 64) + 2;

  private static final long[] NO_WORDS = {};
  private static final int[] NO_SLOTS = {};

  private byte[] bytes = {};
  private long[] bits = NO_WORDS;

  /** The least and the greatest key of a direct table. */
  private long first;

  private long last;

  /** The keys of a hashed one, and in each slot one more than the index of a key. */
  private long[] keys = NO_WORDS;

  private int[] slots = NO_SLOTS;

  /** The bits of a hash for {@link #bits}, or 0 if the table is direct; and for {@link #slots}. */
  private int hashBits;

  private int slotBits;

  /**
   * Returns whether so many keys, the last an unsigned distance from the first, get a direct table.
   */
  static boolean suitsDirect(long distance, long size) {
    return distance >= 0
        && distance <= Math.min(MAX_BITS, Math.max(FREE_BITS, BITS_PER_KEY * size));
  }

  /** Returns about how many words and keys filling a table with them would write. */
  static long steps(long distance, long size) {
    return suitsDirect(distance, size)
        ? size + distance / (distance < MAX_BYTES ? 16 : 64)
        : 16 * size;
  }

  /** Takes the first of some sorted and distinct keys, which it borrows. */
  void fill(long[] sorted, int size) {
    if (size > 0 && suitsDirect(sorted[size - 1] - sorted[0], size)) {
      startDirect(sorted[0], sorted[size - 1]);
      for (int k = 0; k < size; k++) {
        set((int) (sorted[k] - first) + 64);
      }
      finishDirect();
      return;
    }
    keys = sorted;
    slotBits = Math.min(30, 34 - Integer.numberOfLeadingZeros(size));
    hashBits = Math.min(30, slotBits + 5);
    clearBits(1 << hashBits);
    slots = slots.length < 1 << slotBits ? new int[1 << slotBits] : slots;
    Arrays.fill(slots, 0, 1 << slotBits, 0);
    for (int k = 0; k < size; k++) {
      set(Hashing.index(sorted[k], hashBits));
      slots[slot(sorted[k])] = k + 1;
    }
  }

  /** Takes the members of a plane below a positive limit, which {@linkplain #suitsDirect suits}. */
  void fill(AbstractPlane plane, long limit) {
    startDirect(0, limit - 1);
    for (long row = 0; row < limit; row += 64) {
      bits[1 + WordOutput.index(row)] = plane.word(row);
    }
    finishDirect();
  }

  private void startDirect(long least, long greatest) {
    first = least;
    last = greatest;
    hashBits = 0;
    clearBits(entries());
  }

  private void finishDirect() {
    if (entries() <= MAX_BYTES) {
      bytes = bytes.length < entries() ? new byte[Integer.highestOneBit(2 * entries() - 1)] : bytes;
      Arrays.fill(bytes, 0, entries(), (byte) 0);
      for (int word = 1; word < Words.needed(entries()); word++) {
        for (long rest = bits[word]; rest != 0; rest &= rest - 1) {
          bytes[64 * word + Long.numberOfTrailingZeros(rest)] = 1;
        }
      }
    }
  }

  private int entries() {
    return (int) (last - first) + 65;
  }

  private void clearBits(int count) {
    int words = Words.needed(count);
    bits = bits.length < words ? new long[words] : bits;
    Arrays.fill(bits, 0, words, 0);
  }

  private void set(int index) {
    bits[index >>> 6] |= 1L << index;
  }

  /** Returns the slot that has a key, or the empty one that would. */
  private int slot(long key) {
    int slot = Hashing.index(key, slotBits);
    while (slots[slot] != 0 && keys[slots[slot] - 1] != key) {
      slot = (slot + 1) & ((1 << slotBits) - 1);
    }
    return slot;
  }

  /** Returns whether ints can be tested as they are. */
  boolean takesInts() {
    return hashBits == 0 && first == (int) first && last == (int) last;
  }

  /** Does as {@link KeyTest#test} for ints, which it overwrites. */
  void test(int[] tested, long[] words, int at, int count) {
    int lo = (int) first;
    int hi = (int) last;
    for (int i = 0; i < 64 * count; i++) {
      int distance = tested[i] - lo;
      tested[i] = (distance + 64) & ~((distance | (hi - tested[i])) >> 31);
    }
    lookUp(tested, words, at, count);
  }

  /** Does as {@link KeyTest#test}, with room for as many indexes. */
  void test(long[] tested, int[] indexes, long[] words, int at, int count) {
    if (hashBits == 0) {
      long lo = first;
      long hi = last;
      for (int i = 0; i < 64 * count; i++) {
        long distance = tested[i] - lo;
        indexes[i] = (int) ((distance + 64) & ~((distance | (hi - tested[i])) >> 63));
      }
      lookUp(indexes, words, at, count);
      return;
    }
    for (int i = 0; i < 64 * count; i++) {
      indexes[i] = Hashing.index(tested[i], hashBits);
    }
    lookUp(indexes, words, at, count);
    for (int word = 0; word < count; word++) {
      for (long rest = words[at + word]; rest != 0; rest &= rest - 1) {
        if (slots[slot(tested[64 * word + Long.numberOfTrailingZeros(rest)])] == 0) {
          words[at + word] ^= Long.lowestOneBit(rest);
        }
      }
    }
  }

  private void lookUp(int[] indexes, long[] words, int at, int count) {
    boolean small = hashBits == 0 && entries() <= MAX_BYTES;
    for (int word = 0; word < count; word++) {
      words[at + word] &=
          small ? lookUp(bytes, indexes, 64 * word) : lookUp(bits, indexes, 64 * word);
    }
  }

  private static long lookUp(byte[] table, int[] indexes, int from) {
    int mask = table.length - 1;
    long word = 0;
    for (int i = from + 56; i >= from; i -= 8) {
      int low =
          table[indexes[i] & mask]
              + 2 * table[indexes[i + 1] & mask]
              + 4 * (table[indexes[i + 2] & mask] + 2 * table[indexes[i + 3] & mask]);
      int high =
          table[indexes[i + 4] & mask]
              + 2 * table[indexes[i + 5] & mask]
              + 4 * (table[indexes[i + 6] & mask] + 2 * table[indexes[i + 7] & mask]);
      word = word << 8 | (low + 16 * high);
    }
    return word;
  }

  private static long lookUp(long[] table, int[] indexes, int from) {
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
    bits = bits.length > KEPT_WORDS ? NO_WORDS : bits;
    slots = slots.length > KEPT_WORDS ? NO_SLOTS : slots;
  }
}
