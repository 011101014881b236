package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.PeekableIntIterator;
import org.roaringbitmap.RoaringBitmap;

/** Finds the first 20 rows of {@code a & b & c}. */
public abstract class PageContest extends Contest {
  private final long[] page = new long[20];
  private RoaringBitmap[] bitmaps = {};
  private Plane[] planes = {};

  final void use(List<RoaringBitmap> operands, long length) {
    operands.forEach(RoaringBitmap::runOptimize);
    bitmaps = operands.toArray(RoaringBitmap[]::new);
    planes = operands.stream().map(bitmap -> Plane.of(bitmap, length)).toArray(Plane[]::new);
  }

  /** Wipes the page, so that no contestant is credited with another's rows. */
  @Override
  final Object comparable(Object size) {
    String rows = size + Arrays.toString(page);
    Arrays.fill(page, -1);
    return rows;
  }

  @Benchmark
  public int maskfuse() {
    return PlaneQueriesKernels.firstPage(planes[0], planes[1], planes[2], page);
  }

  @Benchmark
  public int maskfuseDirect() {
    return PlaneQueries.firstPage(planes[0], planes[1], planes[2], page);
  }

  /** Each iterator in turn skips to the highest row seen, until all three stand on it. */
  @Benchmark
  public int roaringLeapfrog() {
    PeekableIntIterator[] iterators = {
      bitmaps[0].getIntIterator(), bitmaps[1].getIntIterator(), bitmaps[2].getIntIterator()
    };
    int size = 0;
    int candidate = 0;
    int agreeing = 0;
    for (int i = 0; size < page.length; i = i == 2 ? 0 : i + 1) {
      iterators[i].advanceIfNeeded(candidate);
      if (!iterators[i].hasNext()) {
        break;
      }
      int row = iterators[i].peekNext();
      agreeing = row == candidate ? agreeing + 1 : 1;
      candidate = row;
      if (agreeing == iterators.length) {
        page[size++] = candidate++;
        agreeing = 0;
      }
    }
    return size;
  }
}
