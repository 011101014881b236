package dev.maskfuse.runtime.internal.values;

import java.nio.Buffer;

/**
 * One way to store keys. Rows are numbered as in the lane, and those of one call lie in one aligned
 * {@link #ROWS} rows, below the length.
 *
 * <p>Every storage can be read. One that can do a job without reading says so, and may decline.
 */
public abstract class Zone {
  /**
   * Loops over a zone's 1,024 words repay their set-up, and a few such arrays fit the nearest
   * cache.
   */
  public static final int SHIFT = 16;

  public static final int ROWS = 1 << SHIFT;
  public static final int WORDS = ROWS / 64;

  Zone() {}

  /** Returns the number of zones for a length. */
  public static int count(int length) {
    return (int) ((length + (ROWS - 1L)) >>> SHIFT);
  }

  /** Returns the rows of one of them. */
  public static int rows(int zone, int length) {
    return Math.min(ROWS, length - (zone << SHIFT));
  }

  static int local(long row) {
    return (int) row & (ROWS - 1);
  }

  /** Returns the key of one row. */
  public abstract long key(long row);

  /**
   * Writes the keys of up to {@link Workspace#CHUNK} rows from a multiple of 64 on, to the start of
   * an array. It may write anything to the rest of their last word.
   */
  public abstract void read(long row, int count, long[] keys, Workspace space);

  /** Does the same for keys that fit an int. */
  public void read(long row, int count, int[] keys, Workspace space) {
    long[] wide = space.wideKeys;
    read(row, count, wide, space);
    for (int i = 0; i < count; i++) {
      keys[i] = (int) wide[i];
    }
  }

  /** Writes the keys of some picked rows to the start of an array. */
  abstract void gather(Picks picks, long[] keys, Workspace space);

  /**
   * Returns a bit for each of 64 rows whose key lies in an interval, which is narrow if the keys
   * are.
   */
  public long within(long row, long min, long max) {
    long bits = 0;
    for (int i = 63; i >= 0; i--) {
      bits = 2 * bits + Keys.within(key(row + i), min, max);
    }
    return bits;
  }

  /**
   * Returns how many intervals {@link #between} tests in the time of one read, or 0 if it cannot.
   */
  public int intervalsPerRead() {
    return 0;
  }

  /**
   * Clears, in a stretch of words, the rows with keys outside {@code [min, max]}, which is not
   * empty.
   */
  public void between(Stretch stretch, long[] words, long min, long max, Workspace space) {
    throw new AssertionError("These keys must be read");
  }

  /**
   * Clears the rows of a consecutive stretch whose keys have a 0 in a table, or returns false. The
   * table starts at a key, and has all of theirs.
   */
  public boolean lookUp(Stretch stretch, long[] words, byte[] table, long first, Workspace space) {
    return false;
  }

  /** Adds the keys of a stretch's rows to a sum, or returns false. */
  boolean sum(Stretch stretch, long[] words, IntegerSum sum, Workspace space) {
    return false;
  }

  /** Offers the least or the greatest key of a stretch's rows, or returns false. */
  boolean extreme(
      Stretch stretch, long[] words, boolean greatest, KeyRange range, Workspace space) {
    return false;
  }

  /** Offers the least and the greatest key of a tile's rows. */
  void bound(long row, int count, KeyRange range, Workspace space) {
    for (int done = 0; done < count; done += Workspace.CHUNK) {
      int size = Math.min(Workspace.CHUNK, count - done);
      read(row + done, size, space.keys, space);
      range.offer(space.keys, size);
    }
  }

  abstract long sizeInBytes();

  /** Estimates the heap of a buffer whose elements take so many bytes. */
  static long sizeInBytes(Buffer buffer, int bytes) {
    return 64 + (buffer.isDirect() ? 0 : 16 + (long) bytes * buffer.limit());
  }
}
