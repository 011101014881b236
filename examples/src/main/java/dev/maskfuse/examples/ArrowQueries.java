package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;

/** Questions about flights. Nothing here knows that the memory is Arrow's. */
final class ArrowQueries {
  private ArrowQueries() {}

  @MaskProgram
  static Plane lateEvenings(IntLane delay, DoubleLane time) {
    return gt(delay, 15).and(ge(time, 18.0)).keep();
  }

  @MaskProgram
  static long miles(Plane flights, IntLane distance) {
    return where(flights).sum(distance);
  }
}
