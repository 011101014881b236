package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.tree.Entries;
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
 * all that differs between the library's heap and buffer kinds. It is reused for one after another.
 */
final class ContainerView {
  /** The forms of container. */
  enum Kind {
    VALUES,
    RUNS,
    WORDS
  }

  Kind kind = Kind.VALUES;

  /** The number of values or of runs. For words, it is the number of members. */
  int size;

  private @Nullable Container heap;
  private @Nullable MappeableContainer mapped;

  /** A container over the array that words were last copied to. */
  private @Nullable BitmapContainer receiver;

  private long @Nullable [] receiverWords;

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

  int value(int i) {
    return heap != null
        ? ((ArrayContainer) heap).select(i)
        : Objects.requireNonNull((MappeableArrayContainer) mapped).select(i);
  }

  int runStart(int i) {
    return heap != null
        ? ((RunContainer) heap).getValue(i)
        : Objects.requireNonNull((MappeableRunContainer) mapped).getValue(i);
  }

  private int runLength(int i) {
    return 1
        + (heap != null
            ? ((RunContainer) heap).getLength(i)
            : Objects.requireNonNull((MappeableRunContainer) mapped).getLength(i));
  }

  int runLast(int i) {
    return runStart(i) + runLength(i) - 1;
  }

  /** Overwrites an array of exactly {@link Entries#WORDS} with those of a container of words. */
  void copyWords(long[] words) {
    Arrays.fill(words, 0);
    if (heap != null) {
      // RoaringBitmap 0.9.25 hands over a container's words only by OR-ing them into another.
      if (receiver == null || receiverWords != words) {
        receiver = new BitmapContainer(words, 0);
        receiverWords = words;
      }
      receiver.lazyIOR(heap);
    } else {
      Objects.requireNonNull(mapped).orInto(words);
    }
  }

  /** Returns the number of chars in the list of a container of values or runs. */
  int chars() {
    return kind == Kind.RUNS ? 2 * size : size;
  }

  /** Copies that list to the start of an array, and returns the array. */
  char[] copyList(char[] list) {
    int count = size;
    if (heap instanceof ArrayContainer values) {
      for (int i = 0; i < count; i++) {
        list[i] = values.select(i);
      }
    } else if (heap instanceof RunContainer runs) {
      for (int i = 0; i < count; i++) {
        list[2 * i] = runs.getValue(i);
        list[2 * i + 1] = runs.getLength(i);
      }
    } else if (kind == Kind.VALUES) {
      for (int i = 0; i < count; i++) {
        list[i] = (char) value(i);
      }
    } else {
      for (int i = 0; i < count; i++) {
        list[2 * i] = (char) runStart(i);
        list[2 * i + 1] = (char) (runLength(i) - 1);
      }
    }
    return list;
  }

  /** Returns the members of {@code [lo, hi)}. */
  int count(int lo, int hi) {
    return below(hi) - below(lo);
  }

  private int below(int row) {
    if (row == 0) {
      return 0;
    }
    if (row == Entries.ROWS) {
      return heap != null ? heap.getCardinality() : Objects.requireNonNull(mapped).getCardinality();
    }
    char last = (char) (row - 1);
    return heap != null ? heap.rank(last) : Objects.requireNonNull(mapped).rank(last);
  }
}
