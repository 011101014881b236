package dev.maskfuse.bench;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.examples.IndexQueries;
import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;

/** Counts {@code ((a & b) | c) & ~d} on 64 rows, so that a direct call is nearly all planning. */
public class PlanBench extends Contest {
  private final Plane[] planes = new Plane[4];
  private final RoaringBitmap[] bitmaps = new RoaringBitmap[4];
  private Mask built = range(0, 0);

  @Override
  void prepare() {
    Random random = new Random(1);
    Arrays.setAll(bitmaps, i -> BitSetUtil.bitmapOf(new long[] {random.nextLong()}));
    Arrays.setAll(planes, i -> Plane.of(bitmaps[i], Long.SIZE));
    built = where(planes[0]).and(planes[1]).or(planes[2]).andNot(planes[3]);
  }

  @Benchmark
  public long maskfuse() {
    return IndexQueriesKernels.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
  }

  @Benchmark
  public long maskfuseDirect() {
    return IndexQueries.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
  }

  /** Counts a mask that was built beforehand. */
  @Benchmark
  public long maskfuseBuilt() {
    return built.count();
  }

  @Benchmark
  public long roaring() {
    return FourPlaneContest.inPlace(bitmaps, 0);
  }
}
