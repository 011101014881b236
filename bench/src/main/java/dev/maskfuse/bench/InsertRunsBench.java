package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** Makes a selection of a million rows in equal runs, each followed by a gap as long. */
public class InsertRunsBench extends RunContest {
  /** The number of runs. */
  @Param({"1", "10", "100", "1000", "10000"})
  public int runs;

  private long size;

  @Override
  void prepare() {
    size = 1_000_000 / runs;
  }

  @Benchmark
  public RowAddressMap maskfuse() {
    RowAddressMap map = new RowAddressMap();
    for (int i = 0; i < runs; i++) {
      map.insertRun(0, 2 * size * i, 2 * size * i + size);
    }
    return map;
  }

  @Benchmark
  public RoaringBitmap roaring() {
    RoaringBitmap bitmap = new RoaringBitmap();
    for (int i = 0; i < runs; i++) {
      bitmap.add(2 * size * i, 2 * size * i + size);
    }
    return bitmap;
  }
}
