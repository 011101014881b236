package dev.maskfuse.bench.lanes;

import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.le;

import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.Stream;

/** Four columns of random values below 2<sup>12</sup>, and what is asked of them. */
final class Columns {
  static final int BOUND = 1 << 12;

  // The first column's interval keeps half of the rows, and all three together keep 2%.
  static final int A_MIN = 1_001;
  static final int A_MAX = 2_998;
  static final int B_MIN = 2_000;
  static final int B_MAX = 2_599;
  static final int C_MAX = 1_199;

  enum Work {
    BETWEEN,
    THREE,
    INDEX;

    static final List<Work> QUERIES = List.of(BETWEEN, THREE);
  }

  final int[] a;
  final int[] b;
  final int[] c;
  final int[] summed;

  Columns(int rows) {
    Random random = new Random(1);
    a = random.ints(rows, 0, BOUND).toArray();
    b = random.ints(rows, 0, BOUND).toArray();
    c = random.ints(rows, 0, BOUND).toArray();
    summed = random.ints(rows, 0, BOUND).toArray();
  }

  @MaskProgram
  static long count(IntLane a, int min, int max) {
    return between(a, min, max).count();
  }

  @MaskProgram
  static long sum(IntLane a, IntLane b, IntLane c, IntLane summed) {
    return between(a, A_MIN, A_MAX).and(between(b, B_MIN, B_MAX)).and(le(c, C_MAX)).sum(summed);
  }

  /** Returns the kernels' worker, on lanes of any kind. */
  Worker<Work> kernels(Function<int[], IntLane> lane) {
    IntLane[] lanes = Stream.of(a, b, c, summed).map(lane).toArray(IntLane[]::new);
    return work ->
        work == Work.BETWEEN
            ? ColumnsKernels.count(lanes[0], A_MIN, A_MAX)
            : ColumnsKernels.sum(lanes[0], lanes[1], lanes[2], lanes[3]);
  }
}
