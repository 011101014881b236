package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.FastAggregation;
import org.roaringbitmap.RoaringBitmap;

/** Counts the union of each group of consecutive bitmaps, given as an array. */
public class UnionBench extends IndexContest {
  /** The size of a group. An index that has fewer bitmaps gains rotated copies of them. */
  @Param({"3", "30", "200", "3000"})
  public int width;

  private Plane[][] planeGroups = {};
  private RoaringBitmap[][] bitmapGroups = {};

  @Override
  void prepare() throws IOException {
    super.prepare();
    widen();
    int groups = planes.length - width + 1;
    planeGroups = new Plane[groups][];
    bitmapGroups = new RoaringBitmap[groups][];
    Arrays.setAll(planeGroups, i -> Arrays.copyOfRange(planes, i, i + width));
    Arrays.setAll(bitmapGroups, i -> Arrays.copyOfRange(bitmaps, i, i + width));
  }

  private void widen() {
    int real = planes.length;

    Random random = new Random(1);
    planes = Arrays.copyOf(planes, Math.max(real, width));
    bitmaps = Arrays.copyOf(bitmaps, planes.length);
    for (int i = real; i < planes.length; i++) {
      bitmaps[i] = rotate(bitmaps[i % real], random.nextLong(length), length);
      planes[i] = Plane.of(bitmaps[i], length);
    }
  }

  static RoaringBitmap rotate(RoaringBitmap bitmap, long offset, long length) {
    RoaringBitmap rotated = RoaringBitmap.addOffset(bitmap, offset);
    rotated.remove(length, 2 * length);
    rotated.or(RoaringBitmap.addOffset(bitmap, offset - length));
    // Shifting can leave a container in a costlier form than a bitmap built afresh would have.
    RoaringBitmap fresh = RoaringBitmap.bitmapOf(rotated.toArray());
    fresh.runOptimize();
    return fresh;
  }

  @Benchmark
  public long maskfuse() {
    return overGroups(width, i -> PlaneQueriesKernels.union(planeGroups[i]));
  }

  @Benchmark
  public long maskfuseDirect() {
    return overGroups(width, i -> PlaneQueries.union(planeGroups[i]));
  }

  @Benchmark
  public long roaringOrCardinality() {
    return overGroups(width, i -> FastAggregation.orCardinality(bitmapGroups[i]));
  }

  /**
   * Builds the union, which need not pass through a buffer of words where the bitmaps are sparse.
   */
  @Benchmark
  public long roaringOr() {
    return overGroups(width, i -> FastAggregation.or(bitmapGroups[i]).getLongCardinality());
  }

  /** Uses the two-bitmap operations, which suit a narrow union, and only counts the last step. */
  @Benchmark
  public long roaringPairwise() {
    return overGroups(
        width,
        i -> {
          RoaringBitmap[] group = bitmapGroups[i];
          RoaringBitmap union = RoaringBitmap.or(group[0], group[1]);
          for (int k = 2; k < width - 1; k++) {
            union.or(group[k]);
          }
          return RoaringBitmap.orCardinality(union, group[width - 1]);
        });
  }
}
