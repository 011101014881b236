package dev.maskfuse.bench;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import java.util.Random;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * Filters by few rows, to show whether the cost jumps where {@code filter} changes its method. The
 * peer searches for each row from scratch.
 */
public class FilterThresholdBench extends RunEndContest {
  /** Kept rows for every hundred runs. */
  @Param({"5", "9", "11", "30", "45", "55", "100"})
  public int percent;

  private Plane keep = Plane.empty(0);
  private long[] kept = {};

  @Override
  void prepare() {
    super.prepare();
    kept =
        new Random(2)
            .longs(0, ROWS)
            .distinct()
            .limit(lane.runCount() / 100L * percent)
            .sorted()
            .toArray();
    Plane.Builder builder = Plane.builder(ROWS);
    LongStream.of(kept).forEach(builder::add);
    keep = builder.build();
  }

  @Benchmark
  public BoolLane maskfuse() {
    return lane.filter(keep);
  }

  @Benchmark
  public BoolLane take() {
    return lane.take(kept);
  }
}
