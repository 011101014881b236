package dev.maskfuse.runtime.address;

import dev.maskfuse.runtime.internal.bits.ComplementSink;
import dev.maskfuse.runtime.internal.bits.RunJoiner;
import dev.maskfuse.runtime.internal.roaring.RoaringReader;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.RoaringBitmap;

/** Iterates over the maximal runs of a bitmap or its complement, a container at a time. */
final class BitmapRuns implements Iterator<Run> {
  private final Deque<Run> ready = new ArrayDeque<>();
  private final RunJoiner joiner = new RunJoiner((start, end) -> ready.add(new Run(start, end)));
  private final RoaringReader reader;
  private final @Nullable ComplementSink complement;
  private boolean finished;

  BitmapRuns(RoaringBitmap bitmap, boolean complemented, long length) {
    reader = new RoaringReader(bitmap);
    complement = complemented ? new ComplementSink(0, length, joiner) : null;
  }

  @Override
  public boolean hasNext() {
    while (ready.isEmpty() && !finished) {
      finished = !reader.readContainer(complement == null ? joiner : complement);
      if (finished) {
        if (complement != null) {
          complement.finish();
        }
        joiner.finish();
      }
    }
    return !ready.isEmpty();
  }

  @Override
  public Run next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    return ready.remove();
  }
}
