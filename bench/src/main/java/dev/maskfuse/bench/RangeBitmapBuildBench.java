package dev.maskfuse.bench;

import dev.maskfuse.runtime.IntLane;
import org.openjdk.jmh.annotations.Benchmark;

/** What {@link CompareBench} leaves out: getting from an array to the first answer. */
public class RangeBitmapBuildBench extends Contest {
  private final int[] values = CompareBench.values();

  @Override
  void prepare() {}

  @Benchmark
  public long maskfuse() {
    return LaneQueriesKernels.above(IntLane.wrap(values), 499_999);
  }

  @Benchmark
  public long rangeBitmap() {
    return CompareBench.index(values).gtCardinality(499_999);
  }
}
