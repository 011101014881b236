package dev.maskfuse.runtime.internal;

import org.roaringbitmap.ArrayContainer;
import org.roaringbitmap.Container;
import org.roaringbitmap.ContainerPointer;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.RunContainer;

/** Reads a RoaringBitmap in time that follows the size of its containers. */
public final class RoaringReader {
  private final ContainerPointer at;
  private long[] words = {};

  /** Starts at the first container. */
  public RoaringReader(RoaringBitmap rows) {
    at = rows.getContainerPointer();
  }

  /** Sends every member, as an unsigned row, to {@code sink}. */
  public static void read(RoaringBitmap rows, RowSink sink) {
    RoaringReader reader = new RoaringReader(rows);
    boolean more = true;
    while (more) {
      more = reader.readContainer(sink);
    }
  }

  /** Sends the next container's members to {@code sink}, and returns false if there is none. */
  public boolean readContainer(RowSink sink) {
    Container container = at.getContainer();
    if (container == null) {
      return false;
    }
    long base = (long) at.key() << 16;
    if (container instanceof RunContainer runs) {
      for (int run = 0; run < runs.numberOfRuns(); run++) {
        long start = base + runs.getValue(run);
        sink.addRun(start, start + runs.getLength(run) + 1);
      }
    } else if (container instanceof ArrayContainer values) {
      readValues(values, base, sink);
    } else {
      words = words.length == 0 ? new long[1024] : words;
      container.copyBitmapTo(words, 0);
      for (int i = 0; i < words.length; i++) {
        sink.addWord(base + 64L * i, words[i]);
      }
    }
    at.advance();
    return true;
  }

  private static void readValues(ArrayContainer values, long base, RowSink sink) {
    int size = values.getCardinality();
    for (int i = 0; i < size; ) {
      int first = values.select(i) & -64;
      long word = 0;
      for (; i < size && values.select(i) < first + 64; i++) {
        word |= 1L << values.select(i);
      }
      sink.addWord(base + first, word);
    }
  }
}
