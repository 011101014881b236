package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.nio.LongBuffer;
import java.util.Arrays;

/**
 * A zone's codes, a bit at a time: slice b has, for each 64 rows, a word of their bit b. The bits
 * past the last row are clear.
 */
public abstract sealed class Slices permits ResidentSlices, MappedSlices {
  /** The most bits in a code. */
  public static final int MAX_WIDTH = 32;

  /** Where so many rows lie within so many words, decoding all beats fetching each. */
  private static final int DENSE_ROWS = 32;

  private static final int DENSE_WORDS = 24;

  private final int width;
  private final int words;

  Slices(int width, int words) {
    assert width >= 1 && width <= MAX_WIDTH;
    this.width = width;
    this.words = words;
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
    return new ResidentSlices(slices);
  }

  /** Returns the number of slices. */
  public int width() {
    return width;
  }

  /** Returns the number of words in each. */
  public int words() {
    return words;
  }

  /** Returns one word of a slice. */
  public abstract long word(int bit, int index);

  /** Copies some words of a slice to the start of an array. */
  abstract void copy(int bit, int from, int count, long[] target);

  /**
   * Returns an array that has a slice's words {@code [from, to)} at those indexes, until a call for
   * other words or slices. Past the width they are zeros. Callers must not write to it. Each slice
   * is an array of its own, since JDK 17 vectorises only loops in which all arrays have one index.
   */
  final long[] slice(int bit, int from, int to, Workspace space) {
    return bit < width ? open(bit, from, to, space) : Words.ZEROS;
  }

  abstract long[] open(int bit, int from, int to, Workspace space);

  /** Returns a view of a slice. */
  public abstract LongBuffer view(int bit);

  long greatestCode() {
    return (1L << width) - 1;
  }

  /** Returns the least or the greatest code of some rows, from a multiple of 64 on. */
  public long extreme(int row, int count, boolean greatest, Workspace space) {
    int size = Words.needed(count);
    for (int j = 0; j < size; j++) {
      space.list[j] = row / 64 + j;
      space.low[j] = -1L;
    }
    space.low[size - 1] >>>= -count;
    return SliceTotals.extreme(this, space.list, space.low, size, greatest);
  }

  long code(int row) {
    long code = 0;
    for (int bit = width - 1; bit >= 0; bit--) {
      code = 2 * code + (word(bit, row >>> 6) >>> row & 1);
    }
    return code;
  }

  /**
   * Writes the codes of some words to the start of an array. For many, it decodes those that follow
   * too.
   */
  void read(long row, int words, long[] codes, Workspace space) {
    Unsliced decoded = space.unsliced(this, row);
    int word = Zone.local(row) >>> 6;
    for (int done = 0; done < words; ) {
      if (!decoded.has(word + done)) {
        decoded.decode(
            this, word + done, words < Workspace.CHUNK_WORDS ? word + words : Zone.WORDS);
      }
      int size = Math.min(words - done, decoded.end() - word - done);
      decoded.read(word + done, size, codes, 64 * done);
      done += size;
    }
  }

  /** Writes the codes of some rows, and decodes whole words wherever enough lie together. */
  void gather(Picks picks, long[] codes, Workspace space) {
    Unsliced decoded = space.unsliced(this, picks.row(0));
    int[] offsets = picks.offsets;
    int base = Zone.local(picks.row(0)) - offsets[0];
    for (int j = 0; j < picks.size; ) {
      int word = (base + offsets[j]) >>> 6;
      if (!decoded.has(word)) {
        int end = j;
        while (end < picks.size && isSparse(picks, end)) {
          end++;
        }
        if (end > j) {
          fetch(offsets, base, j, end, codes);
          j = end;
          continue;
        }
        decoded.decode(this, word, endOfDense(picks, j, base));
      }
      for (int end = 64 * decoded.end() - base; j < picks.size && offsets[j] < end; j++) {
        codes[j] = decoded.code(base + offsets[j]);
      }
    }
  }

  private static boolean isSparse(Picks picks, int j) {
    return j + DENSE_ROWS >= picks.size
        || picks.offsets[j + DENSE_ROWS] - picks.offsets[j] > 64 * DENSE_WORDS;
  }

  /** Takes some listed rows through a few slices at a time, which the prefetcher can follow. */
  private void fetch(int[] offsets, int base, int from, int to, long[] codes) {
    Arrays.fill(codes, from, to, 0);
    for (int bit = (width - 1) & -4; bit >= 0; bit -= 4) {
      // The top slice stands in for those past it, and the mask drops them.
      int a = Math.min(bit + 3, width - 1);
      int b = Math.min(bit + 2, width - 1);
      int c = Math.min(bit + 1, width - 1);
      long mask = greatestCode() >>> bit;
      for (int j = from; j < to; j++) {
        int row = base + offsets[j];
        int word = row >>> 6;
        codes[j] =
            (16 * codes[j]
                    + 8 * (word(a, word) >>> row & 1)
                    + 4 * (word(b, word) >>> row & 1)
                    + 2 * (word(c, word) >>> row & 1)
                    + (word(bit, word) >>> row & 1))
                & mask;
      }
    }
  }

  /**
   * Returns the word before which rows go on as densely as from one. A full list is taken to go on.
   */
  private static int endOfDense(Picks picks, int j, int base) {
    int[] offsets = picks.offsets;
    for (int limit = offsets[j] + 64 * Unsliced.WORDS; offsets[j] < limit; j += DENSE_ROWS) {
      if (j + DENSE_ROWS >= picks.size) {
        return picks.size >= Workspace.CHUNK
            ? Zone.WORDS
            : 1 + ((base + offsets[picks.size - 1]) >>> 6);
      }
      if (offsets[j + DENSE_ROWS] - offsets[j] > 2 * 64 * DENSE_WORDS) {
        break;
      }
    }
    return 1 + ((base + offsets[j]) >>> 6);
  }

  /** Does as {@link Unsliced#lookUp} for a consecutive stretch. */
  void lookUp(Stretch stretch, long[] words, byte[] table, int offset, Workspace space) {
    Unsliced decoded = space.unsliced(this, stretch.start);
    for (int at = stretch.from; at < stretch.to; at += Unsliced.WORDS) {
      decoded.decode(this, stretch.word(at), stretch.word(stretch.to));
      decoded.lookUp(table, offset, words, at);
    }
  }

  abstract long sizeInBytes();
}
