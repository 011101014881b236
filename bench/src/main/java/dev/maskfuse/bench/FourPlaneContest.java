package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueries;
import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Counts {@code ((a & b) | c) & ~d} on real indexes. */
public abstract class FourPlaneContest extends IndexContest {
  /** Returns bitmap {@code i} as a plane. */
  abstract Plane plane(int i);

  @Benchmark
  public long maskfuse() {
    return overGroups(
        4, i -> IndexQueriesKernels.fourPlanes(plane(i), plane(i + 1), plane(i + 2), plane(i + 3)));
  }

  @Benchmark
  public long maskfuseDirect() {
    return overGroups(
        4, i -> IndexQueries.fourPlanes(plane(i), plane(i + 1), plane(i + 2), plane(i + 3)));
  }

  /** One intermediate bitmap, updated in place, and a last step that only counts. */
  @Benchmark
  public long roaringInPlace() {
    return overGroups(4, i -> inPlace(bitmaps, i));
  }

  static long inPlace(RoaringBitmap[] bitmaps, int i) {
    RoaringBitmap either = RoaringBitmap.and(bitmaps[i], bitmaps[i + 1]);
    either.or(bitmaps[i + 2]);
    return RoaringBitmap.andNotCardinality(either, bitmaps[i + 3]);
  }

  /** Splits the union into two disjoint counts, so that {@code c} is never copied. */
  @Benchmark
  public long roaringSplit() {
    return overGroups(4, i -> split(bitmaps, i));
  }

  static long split(RoaringBitmap[] bitmaps, int i) {
    long count = RoaringBitmap.andNotCardinality(bitmaps[i + 2], bitmaps[i + 3]);
    RoaringBitmap both = RoaringBitmap.and(bitmaps[i], bitmaps[i + 1]);
    if (both.isEmpty()) {
      return count;
    }
    both.andNot(bitmaps[i + 2]);
    return count + RoaringBitmap.andNotCardinality(both, bitmaps[i + 3]);
  }
}
