package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.tree.Entries;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Reads a RoaringBitmap in time that follows the size of its containers. */
public final class RoaringReader {
  private final ContainerCursor containers;
  private final ContainerView view = new ContainerView();
  private long @Nullable [] words;

  /** Starts at the first container. */
  public RoaringReader(RoaringBitmap rows) {
    containers = new ContainerCursor.Heap(rows);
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
    if (containers.key == ContainerCursor.END) {
      return false;
    }
    long base = (long) containers.key << Entries.SHIFT;
    containers.load(view);
    switch (view.kind) {
      case RUNS -> {
        for (int run = 0; run < view.size; run++) {
          sink.addRun(base + view.runStart(run), base + view.runLast(run) + 1);
        }
      }
      case VALUES -> readValues(base, sink);
      case WORDS -> {
        words = words == null ? new long[Entries.WORDS] : words;
        view.copyWords(words);
        for (int i = 0; i < words.length; i++) {
          sink.addWord(base + 64L * i, words[i]);
        }
      }
    }
    containers.advance();
    return true;
  }

  private void readValues(long base, RowSink sink) {
    int size = view.size;
    for (int i = 0; i < size; ) {
      int first = view.value(i) & -64;
      long word = 0;
      for (; i < size && view.value(i) < first + 64; i++) {
        word |= 1L << view.value(i);
      }
      sink.addWord(base + first, word);
    }
  }
}
