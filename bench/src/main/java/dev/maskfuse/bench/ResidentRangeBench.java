package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/** A range of a resident plane, against Roaring's own range count. */
@OperationsPerInvocation(RangeContest.RANGES)
public class ResidentRangeBench extends RangeContest {
  private Plane plane = Plane.empty(0);
  private RoaringBitmap bitmap = new RoaringBitmap();

  @Override
  void prepare() {
    super.prepare();
    plane = Plane.of(words, rows);
    bitmap = BitSetUtil.bitmapOf(words);
  }

  @Benchmark
  public long maskfuse() {
    return overRanges(lo -> IndexQueriesKernels.inRange(plane, lo, lo + width));
  }

  @Benchmark
  public long roaring() {
    return overRanges(lo -> bitmap.rangeCardinality(lo, lo + width));
  }
}
