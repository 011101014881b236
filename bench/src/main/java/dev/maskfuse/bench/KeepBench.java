package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Materialises {@code ((a & b) | c) & ~d} on real indexes. */
public class KeepBench extends IndexContest {
  /** Holds each group's result instead of reading it, so that only making it is timed. */
  private Object[] overGroups(IntFunction<Object> keep) {
    Object[] kept = new Object[planes.length - 3];
    Arrays.setAll(kept, keep);
    return kept;
  }

  @Override
  Object comparable(Object kept) {
    return Stream.of((Object[]) kept)
        .map(rows -> rows instanceof RoaringBitmap bitmap ? Plane.of(bitmap, length) : rows)
        .toList();
  }

  @Benchmark
  public Object[] maskfuse() {
    return overGroups(
        i -> PlaneQueriesKernels.keepFour(planes[i], planes[i + 1], planes[i + 2], planes[i + 3]));
  }

  @Benchmark
  public Object[] maskfuseDirect() {
    return overGroups(
        i -> PlaneQueries.keepFour(planes[i], planes[i + 1], planes[i + 2], planes[i + 3]));
  }

  /** One bitmap, updated in place. */
  @Benchmark
  public Object[] roaringInPlace() {
    return overGroups(
        i -> {
          RoaringBitmap kept = RoaringBitmap.and(bitmaps[i], bitmaps[i + 1]);
          kept.or(bitmaps[i + 2]);
          kept.andNot(bitmaps[i + 3]);
          return kept;
        });
  }

  /**
   * Takes {@code d} from each side first, so that no row of {@code c} is copied and then dropped.
   */
  @Benchmark
  public Object[] roaringSplit() {
    return overGroups(
        i -> {
          RoaringBitmap kept = RoaringBitmap.andNot(bitmaps[i + 2], bitmaps[i + 3]);
          RoaringBitmap both = RoaringBitmap.and(bitmaps[i], bitmaps[i + 1]);
          if (!both.isEmpty()) {
            both.andNot(bitmaps[i + 3]);
            kept.or(both);
          }
          return kept;
        });
  }
}
