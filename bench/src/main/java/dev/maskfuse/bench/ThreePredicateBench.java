package dev.maskfuse.bench;

import dev.maskfuse.runtime.IntLane;
import java.util.Random;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;

/** Three intervals and a sum on 2<sup>20</sup> rows, with the selectivities of TPC-H Q6. */
public class ThreePredicateBench extends Contest {
  private final int[][] columns = columns();
  private final int[] shipped = columns[0];
  private final int[] discount = columns[1];
  private final int[] quantity = columns[2];
  private final int[] price = columns[3];
  private final IntLane[] lanes = Stream.of(columns).map(IntLane::wrap).toArray(IntLane[]::new);

  static int[][] columns() {
    Random random = new Random(1);
    return new int[][] {
      random.ints(LaneQueries.ROWS, 0, 2_526).toArray(),
      random.ints(LaneQueries.ROWS, 0, 11).toArray(),
      random.ints(LaneQueries.ROWS, 1, 51).toArray(),
      random.ints(LaneQueries.ROWS, 0, 10_000_000).toArray()
    };
  }

  @Override
  void prepare() {}

  @Benchmark
  public long maskfuse() {
    return LaneQueriesKernels.revenue(lanes[0], lanes[1], lanes[2], lanes[3]);
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuseVector() {
    return maskfuse();
  }

  @Benchmark
  public long obviousLoop() {
    long sum = 0;
    for (int row = 0; row < price.length; row++) {
      if (shipped[row] >= 730
          && shipped[row] < 1_095
          && discount[row] >= 5
          && discount[row] <= 7
          && quantity[row] < 24) {
        sum += price[row];
      }
    }
    return sum;
  }
}
