package dev.maskfuse.bench.lanes;

import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.le;

import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import java.io.Serializable;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.stream.Stream;

/** Four columns of random values of some width, and what is asked of them. */
final class Columns {
  /** The rows and the width of the columns. */
  record Size(int rows, int bits) implements Serializable {
    static Size parse(String subject) {
      String[] parts = subject.split("x", -1);
      return new Size(Integer.parseInt(parts[0]), Integer.parseInt(parts[1]));
    }

    String subject() {
      return rows + "x" + bits;
    }
  }

  enum Work {
    BETWEEN,
    THREE,
    BUILD;

    static final List<Work> QUERIES = List.of(BETWEEN, THREE);
  }

  /** The bits of the narrowest columns. */
  static final int NARROW = 12;

  final int bits;
  final int[] a;
  final int[] b;
  final int[] c;
  final int[] summed;

  // The first column's interval keeps half of the rows, and all three together keep 2%.
  final int aMin;
  final int aMax;
  final int bMin;
  final int bMax;
  final int cMax;

  Columns(Size size) {
    bits = size.bits;
    // The low bits of Random repeat too soon for columns this long to be independent.
    SplittableRandom random = new SplittableRandom(1);
    a = random.ints(size.rows, 0, 1 << bits).toArray();
    b = random.ints(size.rows, 0, 1 << bits).toArray();
    c = random.ints(size.rows, 0, 1 << bits).toArray();
    summed = random.ints(size.rows, 0, 1 << bits).toArray();
    aMin = limit(1_001, random);
    aMax = limit(2_998, random);
    bMin = limit(2_000, random);
    bMax = limit(2_599, random);
    cMax = limit(1_199, random);
  }

  private int limit(int top, SplittableRandom random) {
    return top << (bits - NARROW) | random.nextInt(1 << (bits - NARROW));
  }

  @MaskProgram
  static long count(IntLane a, int min, int max) {
    return between(a, min, max).count();
  }

  @MaskProgram
  long sum(IntLane first, IntLane second, IntLane third, IntLane values) {
    return between(first, aMin, aMax)
        .and(between(second, bMin, bMax))
        .and(le(third, cMax))
        .sum(values);
  }

  /** Returns the kernels' worker, on lanes of any kind. */
  Worker<Work> kernels(Function<int[], IntLane> lane) {
    IntLane[] lanes = Stream.of(a, b, c, summed).map(lane).toArray(IntLane[]::new);
    return work ->
        work == Work.BETWEEN
            ? ColumnsKernels.count(lanes[0], aMin, aMax)
            : ColumnsKernels.sum(this, lanes[0], lanes[1], lanes[2], lanes[3]);
  }
}
