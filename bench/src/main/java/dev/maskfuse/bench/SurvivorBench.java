package dev.maskfuse.bench;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** A predicate alone, and under a plane that keeps a random 0.1% of 2<sup>20</sup> rows. */
public class SurvivorBench extends Contest {
  private static final int LIMIT = 499_999;

  /** Whether the plane goes first. Compare the two rows. */
  @Param({"alone", "under"})
  public String plane = "";

  private final int[] values = CompareBench.values();
  private final IntLane lane = IntLane.wrap(values);
  private Plane few = Plane.empty(0);

  @Override
  void prepare() {
    int[] rows =
        new Random(2).ints(0, values.length).distinct().limit(values.length / 1_000).toArray();
    few = Plane.of(RoaringBitmap.bitmapOf(rows), values.length);
    IntStream tested =
        plane.equals("alone") ? IntStream.range(0, values.length) : IntStream.of(rows);
    if (tested.filter(row -> values[row] > LIMIT).count() != maskfuse()) {
      throw new IllegalStateException("The kernel disagrees with a plain loop");
    }
  }

  @Benchmark
  public long maskfuse() {
    return plane.equals("alone")
        ? LaneQueriesKernels.above(lane, LIMIT)
        : LaneQueriesKernels.aboveIn(few, lane, LIMIT);
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuseVector() {
    return maskfuse();
  }
}
