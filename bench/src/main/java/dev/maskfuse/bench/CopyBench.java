package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Copies every bitmap of an index into a resident plane, beside merely visiting its rows. */
public class CopyBench extends IndexContest {
  private long sum;

  @Override
  Object comparable(Object result) {
    if (!(result instanceof Plane[] copies)) {
      return result;
    }
    sum = 0;
    Stream.of(copies)
        .forEach(
            copy -> copy.forEachRun((start, end) -> sum += (start + end - 1) * (end - start) / 2));
    return sum;
  }

  @Benchmark
  public Plane[] maskfuse() {
    Plane[] copies = new Plane[bitmaps.length];
    Arrays.setAll(copies, i -> Plane.of(bitmaps[i], length));
    return copies;
  }

  @Benchmark
  public long roaringForEach() {
    sum = 0;
    for (RoaringBitmap bitmap : bitmaps) {
      bitmap.forEach((org.roaringbitmap.IntConsumer) row -> sum += row);
    }
    return sum;
  }
}
