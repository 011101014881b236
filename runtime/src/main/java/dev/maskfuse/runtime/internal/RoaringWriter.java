package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import dev.maskfuse.runtime.kernel.Ranges;
import java.nio.CharBuffer;
import java.util.Arrays;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/**
 * Builds a RoaringBitmap a container at a time. Each container takes the smallest serialised form,
 * and the run form only where that is strictly smallest, so the result depends on the rows alone.
 */
public final class RoaringWriter implements RowSink {
  private static final int ROWS = 1 << 16;
  private static final int MAX_ARRAY = PortableRoaring.MAX_ARRAY;

  private final RoaringBitmap bitmap = new RoaringBitmap();

  /** The current container's bits, all of which lie in {@code words[first, end)}. */
  private long[] words = {};

  private int first;
  private int end;
  private int key;

  /** Starts with no members. */
  public RoaringWriter() {}

  @Override
  public void addRun(long from, long to) {
    while (from < to) {
      if (from % ROWS == 0 && to - from >= ROWS) {
        flush();
        bitmap.append((char) (from >>> 16), Container.rangeOfOnes(0, ROWS));
        from += ROWS;
      } else {
        long row = from & -64;
        addWord(row, Ranges.word(from, to, row));
        from = row + 64;
      }
    }
  }

  @Override
  public void addWord(long row, long word) {
    if (word == 0) {
      return;
    }
    int index = (int) (row % ROWS) / 64;
    if (end == 0 || row >>> 16 != key) {
      flush();
      words = words.length == 0 ? new long[ROWS / 64] : words;
      key = (int) (row >>> 16);
      first = index;
    }
    words[index] |= word;
    end = index + 1;
  }

  /** Returns the bitmap, and ends the use of this writer. */
  public RoaringBitmap build() {
    flush();
    return bitmap;
  }

  private void flush() {
    if (end == 0) {
      return;
    }
    int members = Words.countFew(words, first, end);
    int runs = 0;
    long carry = 0;
    for (int i = first; i < end; i++) {
      runs += Long.bitCount(words[i] & ~(words[i] << 1 | carry));
      carry = words[i] >>> 63;
    }
    if (2 + 4 * runs < 2 * Math.min(members, MAX_ARRAY)) {
      bitmap.append((char) key, toRuns(runs));
    } else if (members <= MAX_ARRAY) {
      bitmap.append((char) key, toValues(members));
    } else {
      bitmap.append((char) key, new BitmapContainer(words.clone(), members));
    }
    Arrays.fill(words, first, end, 0);
    end = 0;
  }

  private Container toRuns(int runs) {
    CharBuffer pairs = CharBuffer.allocate(2 * runs);
    RunJoiner joiner =
        new RunJoiner((from, to) -> pairs.put((char) from).put((char) (to - from - 1)));
    for (int i = first; i < end; i++) {
      joiner.addWord(64L * i, words[i]);
    }
    joiner.finish();
    return new RunContainer(pairs.array(), runs);
  }

  private Container toValues(int members) {
    char[] values = new char[members];
    int size = 0;
    for (int i = first; i < end; i++) {
      for (long word = words[i]; word != 0; word &= word - 1) {
        values[size++] = (char) (64 * i + Long.numberOfTrailingZeros(word));
      }
    }
    return new ArrayContainer(values);
  }
}
