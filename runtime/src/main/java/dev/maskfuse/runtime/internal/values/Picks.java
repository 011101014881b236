package dev.maskfuse.runtime.internal.values;

import static dev.maskfuse.runtime.internal.values.Workspace.CHUNK_WORDS;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;
import java.util.stream.IntStream;

/** A cursor that lists the rows of a stretch of words, a chunk at a time. */
public final class Picks {
  /** The most rows in a list. */
  public static final int CAPACITY = Workspace.CHUNK + 64;

  /** The words that have a bit for each. */
  public static final int WORDS = CAPACITY / 64;

  /** A word's rows are listed this many at a step, there or not, which is easier to predict. */
  private static final int STEP = 4;

  /** With this many rows in a chunk, reading the others too is quicker than a list. */
  private static final int MOST_ROWS = Workspace.CHUNK * 3 / 4;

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
    full = hasChunk() && Arrays.equals(words, from, from + CHUNK_WORDS, Words.ONES, 0, CHUNK_WORDS);
    return full ? listChunk() : list(words);
  }

  /**
   * Does the same, but lists all of a chunk below a length if most of its rows are in the words.
   */
  public boolean nextLoosely(long[] words, long length) {
    from = to;
    full =
        hasChunk()
            && stretch.row(from) + Workspace.CHUNK <= length
            && Words.countFew(words, from, from + CHUNK_WORDS) >= MOST_ROWS;
    return full ? listChunk() : list(words);
  }

  private boolean hasChunk() {
    return stretch.consecutive && from + CHUNK_WORDS <= stretch.to;
  }

  private boolean listChunk() {
    System.arraycopy(ASCENDING, 0, offsets, 0, Workspace.CHUNK);
    base = stretch.row(from);
    size = Workspace.CHUNK;
    to += CHUNK_WORDS;
    return true;
  }

  private boolean list(long[] words) {
    int[] list = stretch.consecutive ? offsets : places;
    int count = 0;
    int i = from;
    for (int end = stretch.to; i < end && count <= Workspace.CHUNK; i++) {
      if (i + 4 <= end && (words[i] | words[i + 1] | words[i + 2] | words[i + 3]) == 0) {
        i += 3;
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

  /**
   * Writes the keys of the listed rows to the start of an array.
   *
   * @throws ArithmeticException if one overflows
   */
  public void read(Values values, long[] keys, Workspace space) {
    peek(values, keys, space);
    space.overflows.refuse(values, this, Words.ONES);
  }

  /** Does the same, but leaves any {@link Overflows} to the caller. */
  public void peek(Values values, long[] keys, Workspace space) {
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

  /** Sets a bit, by its number, for each listed row that is in some of the batch's words. */
  public void find(long[] words, long[] found) {
    if (full) {
      System.arraycopy(words, from, found, 0, CHUNK_WORDS);
      return;
    }
    int[] list = stretch.consecutive ? offsets : places;
    for (int first = 0; first < size; first += 64) {
      long word = 0;
      for (int j = Math.min(size, first + 64) - 1; j >= first; j--) {
        word = 2 * word + (words[list[j] >>> 6] >>> list[j] & 1);
      }
      found[first >>> 6] = word;
    }
  }

  /** Does the same for the words from which the rows were listed. */
  public void findOwn(long[] words, long[] found) {
    if (full) {
      find(words, found);
      return;
    }
    Arrays.fill(found, 0, Words.needed(size), -1L);
    found[Words.needed(size) - 1] >>>= -size;
  }

  /** Leaves in the words only the listed rows that have a bit in {@code kept}, by their numbers. */
  public void keep(long[] kept, long[] words) {
    if (full) {
      System.arraycopy(kept, 0, words, from, CHUNK_WORDS);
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
