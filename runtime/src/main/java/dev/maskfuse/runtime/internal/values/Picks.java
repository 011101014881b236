package dev.maskfuse.runtime.internal.values;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A cursor that lists the rows of a stretch of words, a chunk at a time. */
public final class Picks {
  /** The most rows in a list. */
  public static final int CAPACITY = Workspace.CHUNK + 64;

  /** A word's rows are listed this many at a step, there or not, which is easier to predict. */
  private static final int STEP = 4;

  private static final int WORDS = Workspace.CHUNK / 64;
  private static final int[] ASCENDING = IntStream.range(0, Workspace.CHUNK).toArray();

  /** The rows, each less {@link #base}. They ascend. */
  public final int[] offsets = new int[CAPACITY + STEP];

  public long base;
  public int size;

  /** The indexes of the first word that was listed, and of the one after the last. */
  private int from;

  private int to;

  /** Whether the list is a whole chunk of consecutive rows. */
  private boolean full;

  private final Stretch stretch;

  /** For each row, 64 times the index of its word, plus its bit. */
  private final int[] places = new int[CAPACITY + STEP];

  Picks(Stretch stretch) {
    this.stretch = stretch;
  }

  /** Starts on the current stretch. */
  public Picks start() {
    to = stretch.from;
    return this;
  }

  /** Lists the next rows of some words, and returns false if there are none. */
  public boolean next(long[] words) {
    from = to;
    full =
        stretch.consecutive
            && from + WORDS <= stretch.to
            && Arrays.equals(words, from, from + WORDS, Words.ONES, 0, WORDS);
    if (full) {
      System.arraycopy(ASCENDING, 0, offsets, 0, Workspace.CHUNK);
      base = stretch.row(from);
      size = Workspace.CHUNK;
      to += WORDS;
      return true;
    }
    int[] list = stretch.consecutive ? offsets : places;
    int count = 0;
    int i = from;
    for (int end = stretch.to; i < end && count <= Workspace.CHUNK; i++) {
      if (i + STEP <= end && (words[i] | words[i + 1] | words[i + 2] | words[i + 3]) == 0) {
        i += STEP - 1;
        continue;
      }
      long word = words[i];
      int at = count;
      count += Long.bitCount(word);
      do {
        for (int step = 0; step < STEP; step++, word &= word - 1) {
          list[at + step] = 64 * i + Long.numberOfTrailingZeros(word);
        }
        at += STEP;
      } while (word != 0);
    }
    to = i;
    size = count;
    locate();
    return count > 0;
  }

  private void locate() {
    if (stretch.consecutive) {
      base = stretch.row(0);
      return;
    }
    base = stretch.start;
    for (int j = 0; j < size; j++) {
      offsets[j] = 64 * stretch.word(places[j] >>> 6) + (places[j] & 63);
    }
  }

  /** Writes the keys of the listed rows to the start of an array. */
  public void read(Values values, long[] keys, Workspace space) {
    if (full) {
      values.zone(base).read(base, size, keys, space);
    } else {
      values.zone(stretch.start).gather(this, keys, space);
    }
  }

  /** Returns row {@code j} of the list. */
  public long row(int j) {
    return base + offsets[j];
  }

  /** Leaves in the words only the listed rows that have a bit in {@code kept}, by their numbers. */
  public void keep(long[] kept, long[] words) {
    if (full) {
      System.arraycopy(kept, 0, words, from, WORDS);
      return;
    }
    int[] list = stretch.consecutive ? offsets : places;
    System.arraycopy(Words.ZEROS, 0, words, from, to - from);
    for (int first = 0; first < size; first += 64) {
      for (long rest = kept[first >>> 6]; rest != 0; rest &= rest - 1) {
        int place = list[first + Long.numberOfTrailingZeros(rest)];
        words[place >>> 6] |= 1L << place;
      }
    }
  }
}
