package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** Makes a selection of one run. */
public class InsertRunBench extends RunContest {
  /** The run's length. */
  @Param({"10000", "100000", "1000000", "10000000"})
  public int rows;

  @Override
  void prepare() {}

  @Benchmark
  public RowAddressMap maskfuse() {
    RowAddressMap map = new RowAddressMap();
    map.insertRun(0, 0, rows);
    return map;
  }

  @Benchmark
  public RoaringBitmap roaring() {
    RoaringBitmap bitmap = new RoaringBitmap();
    bitmap.add(0L, rows);
    return bitmap;
  }
}
