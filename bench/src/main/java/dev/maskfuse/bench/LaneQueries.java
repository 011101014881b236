package dev.maskfuse.bench;

import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;

/** The programs of the benchmarks on lanes. */
final class LaneQueries {
  static final int ROWS = 1 << 20;

  private LaneQueries() {}

  @MaskProgram
  static long above(IntLane x, int limit) {
    return gt(x, limit).count();
  }

  @MaskProgram
  static long aboveIn(Plane rows, IntLane x, int limit) {
    return where(rows).and(gt(x, limit)).count();
  }

  @MaskProgram
  static long revenue(IntLane shipped, IntLane discount, IntLane quantity, IntLane price) {
    return ge(shipped, 730)
        .and(lt(shipped, 1_095))
        .and(between(discount, 5, 7))
        .and(lt(quantity, 24))
        .sum(price);
  }
}
