package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueries;
import dev.maskfuse.runtime.Plane;
import org.openjdk.jmh.annotations.Benchmark;

/** {@link FourPlaneBench} on the bitmaps themselves, which each query wraps afresh. */
public class WrappedRoaringBench extends FourPlaneBench {
  private Plane wrap(int i) {
    return Plane.wrap(bitmaps[i], length);
  }

  @Override
  @Benchmark
  public long maskfuse() {
    return overGroups(
        4, i -> IndexQueriesKernels.fourPlanes(wrap(i), wrap(i + 1), wrap(i + 2), wrap(i + 3)));
  }

  @Override
  @Benchmark
  public long maskfuseDirect() {
    return overGroups(
        4, i -> IndexQueries.fourPlanes(wrap(i), wrap(i + 1), wrap(i + 2), wrap(i + 3)));
  }
}
