package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;

/** Totals the codes of some rows of {@link Slices} without decoding them. */
final class SliceTotals {
  private SliceTotals() {}

  /** Returns their sum, from a count of each slice's bits. */
  static long sum(Slices slices, Stretch stretch, long[] words, Workspace space) {
    long sum = 0;
    if (stretch.consecutive && !SliceScan.isSparse(words, stretch.from, stretch.to)) {
      int from = stretch.word(stretch.from);
      int to = from + stretch.size();
      System.arraycopy(words, stretch.from, space.low, from, stretch.size());
      for (int bit = 0; bit < slices.width(); bit++) {
        sum +=
            (long) Words.countCommon(slices.slice(bit, from, to, space), space.low, from, to)
                << bit;
      }
      return sum;
    }
    int size = list(stretch, words, space);
    for (int bit = 0; bit < slices.width(); bit++) {
      int ones = 0;
      for (int j = 0; j < size; j++) {
        ones += Long.bitCount(slices.word(bit, space.list[j]) & space.low[j]);
      }
      sum += (long) ones << bit;
    }
    return sum;
  }

  /** Returns the least or the greatest code, or -1 if there are no rows. */
  static long extreme(
      Slices slices, Stretch stretch, long[] words, boolean greatest, Workspace space) {
    int size = list(stretch, words, space);
    return size == 0 ? -1 : extreme(slices, space.list, space.low, size, greatest);
  }

  /** Does the same for some listed words, from the top bit down, and drops the rows that lose. */
  static long extreme(Slices slices, int[] list, long[] rows, int size, boolean greatest) {
    long unwanted = greatest ? 0 : -1L;
    long wins = 0;
    for (int bit = slices.width() - 1; bit >= 0; bit--) {
      int first = 0;
      while (first < size && (rows[first] & (slices.word(bit, list[first]) ^ unwanted)) == 0) {
        first++;
      }
      if (first < size) {
        wins |= 1L << bit;
        int kept = 0;
        for (int j = first; j < size; j++) {
          long word = rows[j] & (slices.word(bit, list[j]) ^ unwanted);
          list[kept] = list[j];
          rows[kept] = word;
          kept += (int) ((word | -word) >>> 63);
        }
        size = kept;
      }
    }
    return (wins ^ unwanted) & slices.greatestCode();
  }

  /**
   * Lists the words that have rows, and their numbers in the zone, and returns how many there are.
   */
  private static int list(Stretch stretch, long[] words, Workspace space) {
    int size = 0;
    for (int i = stretch.from; i < stretch.to; i++) {
      space.list[size] = stretch.word(i);
      space.low[size] = words[i];
      size += (int) ((words[i] | -words[i]) >>> 63);
    }
    return size;
  }
}
