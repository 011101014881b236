package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Intersects two selections of 1,000 random runs over 10 million rows. */
public class IntersectRunsBench extends RunContest {
  private final RowAddressMap[] maps = {new RowAddressMap(), new RowAddressMap()};
  private final RoaringBitmap[] bitmaps = {new RoaringBitmap(), new RoaringBitmap()};

  @Override
  void prepare() {
    Random random = new Random(1);
    for (int side = 0; side < 2; side++) {
      long[] edges = random.longs(0, 10_000_000).distinct().limit(2_000).sorted().toArray();
      for (int i = 0; i < edges.length; i += 2) {
        maps[side].insertRun(0, edges[i], edges[i + 1]);
        bitmaps[side].add(edges[i], edges[i + 1]);
      }
      bitmaps[side].runOptimize();
    }
  }

  @Benchmark
  public RowAddressMap maskfuse() {
    return maps[0].and(maps[1]);
  }

  @Benchmark
  public RoaringBitmap roaring() {
    return RoaringBitmap.and(bitmaps[0], bitmaps[1]);
  }
}
