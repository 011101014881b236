package dev.maskfuse.runtime.internal.values;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The codes of up to {@link #WORDS} consecutive words of some {@link Slices}, as fields of 16 or 32
 * bits. Row r of a word is in array {@code r % fieldBits}, at bit {@code r - r % fieldBits} of that
 * word's element.
 *
 * <p>That is a transposition of the slices. It swaps blocks of bits between whole arrays, in a loop
 * that HotSpot vectorises.
 */
final class Unsliced {
  /** The arrays of this many words of narrow codes stay in the nearest cache. */
  static final int WORDS = 256;

  private static final int NARROW = 16;

  private long[][] fields = {};
  private final long[] found = new long[WORDS];
  private @Nullable Slices source;
  private int fieldBits;
  private long mask;

  /** The numbers in the zone of the first word, and of the one after the last. */
  private int first;

  private int end;

  boolean isOf(Slices slices) {
    return slices.equals(source);
  }

  boolean has(int word) {
    return first <= word && word < end;
  }

  int end() {
    return end;
  }

  /** Starts on other slices, or none, with no word decoded. */
  Unsliced moveTo(@Nullable Slices slices) {
    source = slices;
    end = 0;
    return this;
  }

  /** Decodes the words from one up to another, or as many as there are or is room for. */
  void decode(Slices slices, int from, int to) {
    first = from;
    end = Math.min(Math.min(to, from + WORDS), slices.words());
    fieldBits = slices.width() <= NARROW ? NARROW : Slices.MAX_WIDTH;
    mask = slices.greatestCode();
    if (fields.length < fieldBits) {
      fields = new long[fieldBits][WORDS];
    }
    for (int bit = 0; bit < slices.width(); bit++) {
      slices.copy(bit, first, end - first, fields[bit]);
    }
    for (int step = fieldBits / 2; step > 0; step /= 2) {
      // The low half of each 2 * step bits.
      long low = Long.divideUnsigned(-1L, (1L << step) + 1);
      for (int k = 0; k < fieldBits; k = (k + step + 1) & ~step) {
        swap(fields[k], fields[k + step], step, low, end - first);
      }
    }
  }

  private static void swap(long[] lower, long[] upper, int step, long low, int count) {
    for (int i = 0; i < count; i++) {
      long differing = (lower[i] >>> step ^ upper[i]) & low;
      lower[i] ^= differing << step;
      upper[i] ^= differing;
    }
  }

  /** Returns the code of a row of the zone. */
  long code(int row) {
    return fields[row & (fieldBits - 1)][(row >>> 6) - first] >>> (row & -fieldBits) & mask;
  }

  /** Writes the codes of some words to an array, from an index. */
  void read(int word, int words, long[] codes, int at) {
    for (int row = 0; row < fieldBits; row++) {
      if (fieldBits == NARROW) {
        readFour(fields[row], word - first, words, mask, codes, at + row);
      } else {
        readTwo(fields[row], word - first, words, mask, codes, at + row);
      }
    }
  }

  private static void readFour(long[] field, int from, int words, long mask, long[] codes, int at) {
    for (int i = 0; i < words; i++) {
      long four = field[from + i];
      codes[at + 64 * i] = four & mask;
      codes[at + 64 * i + 16] = four >>> 16 & mask;
      codes[at + 64 * i + 32] = four >>> 32 & mask;
      codes[at + 64 * i + 48] = four >>> 48 & mask;
    }
  }

  private static void readTwo(long[] field, int from, int words, long mask, long[] codes, int at) {
    for (int i = 0; i < words; i++) {
      long two = field[from + i];
      codes[at + 64 * i] = two & mask;
      codes[at + 64 * i + 32] = two >>> 32 & mask;
    }
  }

  /**
   * Clears, in as many words from an index, each row for which a table has no 1 at its code plus an
   * offset.
   */
  void lookUp(byte[] table, int offset, long[] words, int at) {
    int count = end - first;
    Arrays.fill(found, 0, count, 0);
    for (int row = fieldBits - 1; row >= 0; row--) {
      if (fieldBits == NARROW) {
        lookUpFour(table, offset, fields[row], (int) mask, found, count);
      } else {
        lookUpTwo(table, offset, fields[row], (int) mask, found, count);
      }
    }
    for (int i = 0; i < count; i++) {
      words[at + i] &= found[i];
    }
  }

  private static void lookUpFour(
      byte[] table, int offset, long[] field, int mask, long[] found, int count) {
    for (int i = 0; i < count; i++) {
      long codes = field[i];
      found[i] =
          2 * found[i]
              + entry(table, offset + ((int) codes & mask))
              + (entry(table, offset + ((int) (codes >>> 16) & mask)) << 16)
              + (entry(table, offset + ((int) (codes >>> 32) & mask)) << 32)
              + (entry(table, offset + ((int) (codes >>> 48) & mask)) << 48);
    }
  }

  private static void lookUpTwo(
      byte[] table, int offset, long[] field, int mask, long[] found, int count) {
    for (int i = 0; i < count; i++) {
      found[i] =
          2 * found[i]
              + entry(table, offset + ((int) field[i] & mask))
              + (entry(table, offset + ((int) (field[i] >>> 32) & mask)) << 32);
    }
  }

  /** The padding after a zone's last row may have a code that the table lacks. */
  private static long entry(byte[] table, int index) {
    return index >= 0 && index < table.length ? table[index] : 0;
  }
}
