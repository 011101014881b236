package dev.maskfuse.bench;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * Counts {@code ((a & b) | c) & ~d}, or {@code x > 0}, on two threads. The peer is the same kernel
 * on one.
 */
public class ThreadsBench extends ThreadContest {
  private Plane[] planes = {};
  private IntLane lane = IntLane.wrap(new int[0]);

  @Override
  void prepare() {
    super.prepare();
    planes = Stream.of(words).map(bits -> Plane.wrap(bits, ROWS)).toArray(Plane[]::new);
    lane = IntLane.wrap(values);
  }

  private long compiled(long lo, long hi) {
    return readsPlanes()
        ? PlaneQueriesKernels.fourIn(planes[0], planes[1], planes[2], planes[3], lo, hi)
        : PlaneQueriesKernels.positiveIn(lane, lo, hi);
  }

  private long direct(long lo, long hi) {
    return readsPlanes()
        ? PlaneQueries.fourIn(planes[0], planes[1], planes[2], planes[3], lo, hi)
        : PlaneQueries.positiveIn(lane, lo, hi);
  }

  @Benchmark
  public long maskfuse() {
    return TWO.count(ROWS, this::compiled);
  }

  @Benchmark
  public long maskfuseDirect() {
    return TWO.count(ROWS, this::direct);
  }

  @Benchmark
  public long oneThread() {
    return compiled(0, ROWS);
  }
}
