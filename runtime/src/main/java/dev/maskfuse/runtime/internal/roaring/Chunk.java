package dev.maskfuse.runtime.internal.roaring;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.BitmapContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.RunContainer;
import org.roaringbitmap.buffer.MappeableArrayContainer;
import org.roaringbitmap.buffer.MappeableContainer;
import org.roaringbitmap.buffer.MappeableRunContainer;

/**
 * One Roaring container, read in place: 65,536 rows as values, runs or words. The few accessors are
 * all that differs between the heap, mapped and serialized kinds. It is reused for one after
 * another.
 */
final class Chunk {
  /** The forms of container. */
  enum Kind {
    VALUES,
    RUNS,
    WORDS
  }

  static final int SHIFT = 16;
  static final int ROWS = 1 << SHIFT;
  static final int WORDS = ROWS / 64;
  static final int TILES = WORDS / 64;

  Kind kind = Kind.VALUES;

  /** The number of values or of runs. For words, it is the number of members. */
  int size;

  private @Nullable Container heap;
  private @Nullable MappeableContainer mapped;
  private @Nullable ByteBuffer bytes;
  private int at;
  private @Nullable BitmapContainer view;
  private long @Nullable [] viewed;

  void set(Container container) {
    heap = container;
    kind =
        container instanceof ArrayContainer
            ? Kind.VALUES
            : container instanceof RunContainer ? Kind.RUNS : Kind.WORDS;
    size =
        container instanceof RunContainer runs ? runs.numberOfRuns() : container.getCardinality();
  }

  void set(MappeableContainer container) {
    mapped = container;
    kind =
        container instanceof MappeableArrayContainer
            ? Kind.VALUES
            : container instanceof MappeableRunContainer ? Kind.RUNS : Kind.WORDS;
    size =
        container instanceof MappeableRunContainer runs
            ? runs.numberOfRuns()
            : container.getCardinality();
  }

  /** Takes the body of a container in the portable format, after any number of runs. */
  void set(Kind form, int entries, ByteBuffer buffer, int position) {
    kind = form;
    size = entries;
    bytes = buffer;
    at = position;
  }

  private ByteBuffer bytes() {
    return Objects.requireNonNull(bytes);
  }

  int value(int i) {
    return heap != null
        ? ((ArrayContainer) heap).select(i)
        : mapped != null
            ? ((MappeableArrayContainer) mapped).select(i)
            : bytes().getChar(at + 2 * i);
  }

  int runStart(int i) {
    return heap != null
        ? ((RunContainer) heap).getValue(i)
        : mapped != null
            ? ((MappeableRunContainer) mapped).getValue(i)
            : bytes().getChar(at + 4 * i);
  }

  int runLength(int i) {
    return 1
        + (heap != null
            ? ((RunContainer) heap).getLength(i)
            : mapped != null
                ? ((MappeableRunContainer) mapped).getLength(i)
                : bytes().getChar(at + 4 * i + 2));
  }

  int runLast(int i) {
    return runStart(i) + runLength(i) - 1;
  }

  /** Overwrites an array of exactly {@link #WORDS} with those of a container of words. */
  void copyWords(long[] words) {
    if (heap != null) {
      Arrays.fill(words, 0);
      viewOf(words).lazyIOR(heap);
    } else if (mapped != null) {
      Arrays.fill(words, 0);
      mapped.orInto(words);
    } else {
      for (int i = 0; i < WORDS; i++) {
        words[i] = bytes().getLong(at + 8 * i);
      }
    }
  }

  /** RoaringBitmap 0.9.25 hands over a container's words only by OR-ing them into another. */
  private BitmapContainer viewOf(long[] words) {
    if (view == null || viewed != words) {
      view = new BitmapContainer(words, 0);
      viewed = words;
    }
    return view;
  }

  /** Returns the first value or run, from {@code from} on, that ends at or after a row. */
  int search(int from, int row) {
    int to = size;
    while (from < to) {
      int middle = (from + to) >>> 1;
      if ((kind == Kind.VALUES ? value(middle) : runLast(middle)) < row) {
        from = middle + 1;
      } else {
        to = middle;
      }
    }
    return from;
  }

  /** Returns the members of {@code [lo, hi)}. */
  int count(int lo, int hi) {
    if (kind == Kind.WORDS) {
      return wordsBelow(hi) - wordsBelow(lo);
    }
    int first = lo == 0 ? 0 : search(0, lo);
    if (kind == Kind.VALUES) {
      return (hi == ROWS ? size : search(first, hi)) - first;
    }
    int count = 0;
    for (int i = first; i < size && runStart(i) < hi; i++) {
      count += Math.min(hi, runLast(i) + 1) - Math.max(lo, runStart(i));
    }
    return count;
  }

  private int wordsBelow(int row) {
    if (row == 0 || row == ROWS) {
      return row == 0 ? 0 : size;
    }
    if (bytes == null) {
      char last = (char) (row - 1);
      return heap != null ? heap.rank(last) : Objects.requireNonNull(mapped).rank(last);
    }
    int count = Long.bitCount(bytes.getLong(at + 8 * (row / 64)) & ((1L << row) - 1));
    for (int i = 0; i < row / 64; i++) {
      count += Long.bitCount(bytes.getLong(at + 8 * i));
    }
    return count;
  }
}
