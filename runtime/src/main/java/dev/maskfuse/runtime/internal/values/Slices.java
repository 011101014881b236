package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;

/**
 * A zone's codes, a bit at a time: slice b has, for each 64 rows, a word of their bit b. Each slice
 * is an array of its own, since JDK 17 vectorises only loops in which all arrays have one index.
 */
public final class Slices {
  /** The most bits in a code. */
  public static final int MAX_WIDTH = 32;

  /** A transposition takes as long as fetching this many single bits. */
  private static final int TRANSPOSITION = 400;

  private final long[][] slices;

  /**
   * Takes ownership of one slice or more, lowest bit first, whose bits past the last row are clear.
   */
  public Slices(long[][] slices) {
    assert slices.length >= 1 && slices.length <= MAX_WIDTH;
    this.slices = slices;
  }

  /** Slices some codes of a width, which zeros follow up to a multiple of 64. */
  static Slices of(long[] codes, int rows, int width) {
    int words = Words.needed(rows);
    long[][] slices = new long[width][words];
    long[] matrix = new long[64];
    int group = 64 / width;
    for (int first = 0; first < words; first += group) {
      int size = Math.min(group, words - first);
      Arrays.fill(matrix, 0);
      for (int k = 0; k < size; k++) {
        for (int i = 0; i < 64; i++) {
          matrix[i] |= codes[64 * (first + k) + i] << (k * width);
        }
      }
      BitMatrix.transpose(matrix);
      for (int k = 0; k < size; k++) {
        for (int bit = 0; bit < width; bit++) {
          slices[bit][first + k] = matrix[k * width + bit];
        }
      }
    }
    return new Slices(slices);
  }

  /** Returns the number of slices. */
  public int width() {
    return slices.length;
  }

  /** Returns the slice of a bit, which is zeros past the width. Callers must not write to it. */
  public long[] slice(int bit) {
    return bit < slices.length ? slices[bit] : Words.ZEROS;
  }

  long greatestCode() {
    return (1L << slices.length) - 1;
  }

  /** Returns the greatest code that a row has. */
  public long greatestUsed(Workspace space) {
    int words = slices[0].length;
    Arrays.setAll(space.list, word -> word);
    Arrays.fill(space.low, 0, words, -1L);
    return SliceTotals.extreme(this, space.list, space.low, words, true);
  }

  long code(int row) {
    long code = 0;
    for (int bit = slices.length - 1; bit >= 0; bit--) {
      code = 2 * code + (slices[bit][row >>> 6] >>> row & 1);
    }
    return code;
  }

  /** Writes the codes of some words to the start of an array. */
  void read(int word, int words, long[] codes, long[] matrix) {
    int group = 64 / slices.length;
    long mask = greatestCode();
    for (int done = 0; done < words; done += group) {
      int size = Math.min(group, words - done);
      transpose(word + done, size, matrix);
      for (int k = 0; k < size; k++) {
        int at = 64 * (done + k);
        int shift = k * slices.length;
        for (int i = 0; i < 64; i++) {
          codes[at + i] = matrix[i] >>> shift & mask;
        }
      }
    }
  }

  /** Writes the codes of some rows, through a transposition wherever enough lie together. */
  void gather(Picks picks, long[] codes, long[] matrix) {
    int group = 64 / slices.length;
    int enough = TRANSPOSITION / slices.length;
    int base = Zone.local(picks.row(0)) - picks.offsets[0];
    int[] offsets = picks.offsets;
    long mask = greatestCode();
    for (int j = 0; j < picks.size; ) {
      int word = (base + offsets[j]) >>> 6;
      int end = 64 * (word + group) - base;
      if (j + enough >= picks.size || offsets[j + enough] >= end) {
        codes[j] = code(base + offsets[j]);
        j++;
        continue;
      }
      transpose(word, Math.min(group, slices[0].length - word), matrix);
      for (; j < picks.size && offsets[j] < end; j++) {
        int row = base + offsets[j];
        codes[j] = matrix[row & 63] >>> ((row >>> 6) - word) * slices.length & mask;
      }
    }
  }

  /** Leaves in word i of a matrix the codes of row i of each of some words, side by side. */
  private void transpose(int word, int words, long[] matrix) {
    for (int bit = 0; bit < slices.length; bit++) {
      long[] slice = slices[bit];
      for (int k = 0; k != words; k++) {
        matrix[k * slices.length + bit] = slice[word + k];
      }
    }
    BitMatrix.transpose(matrix);
  }

  long sizeInBytes() {
    return 32 + slices.length * (20 + 8L * slices[0].length);
  }
}
