package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;

/** The dense jobs on 2<sup>20</sup> random rows, beside AVX2 loops in C. */
public class LimitBench extends Contest {
  private static final int ROWS = LaneQueries.ROWS;
  private static final int LIMIT = 1_263;

  /** The four-plane count, {@code x > t} in a plane, or three predicates and a sum. */
  @Param({"planes", "compare", "revenue"})
  public String work = "";

  private final Random random = new Random(1);
  private final long[][] words =
      Stream.generate(() -> random.longs(ROWS / 64).toArray()).limit(4).toArray(long[][]::new);
  private final int[][] values = ThreePredicateBench.columns();
  private final Plane[] planes =
      Stream.of(words).map(bits -> Plane.of(bits, ROWS)).toArray(Plane[]::new);
  private final IntLane[] lanes = Stream.of(values).map(IntLane::wrap).toArray(IntLane[]::new);

  @Override
  void prepare() {
    if (!NativeLoops.areAvailable()) {
      throw new IllegalStateException("The C loops need gcc and AVX2");
    }
  }

  @Benchmark
  public long maskfuse() {
    return switch (work) {
      case "planes" -> IndexQueriesKernels.fourPlanes(planes[0], planes[1], planes[2], planes[3]);
      case "compare" -> LaneQueriesKernels.aboveIn(planes[0], lanes[0], LIMIT);
      default -> LaneQueriesKernels.revenue(lanes[0], lanes[1], lanes[2], lanes[3]);
    };
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuseVector() {
    return maskfuse();
  }

  @Benchmark
  public long c() {
    return switch (work) {
      case "planes" -> NativeLoops.fourPlanes(words[0], words[1], words[2], words[3]);
      case "compare" -> NativeLoops.aboveIn(words[0], values[0], LIMIT);
      default -> NativeLoops.revenue(values[0], values[1], values[2], values[3]);
    };
  }
}
