package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.OptionalInt;

/** Questions about flights, in which an airport's flights are a plane and a month is a range. */
final class FlightQueries {
  private FlightQueries() {}

  @MaskProgram
  static Plane flightsOf(IntLane airports, int airport) {
    return eq(airports, airport).keep();
  }

  @MaskProgram
  static long before(IntLane day, long limit) {
    return lt(day, limit).count();
  }

  @MaskProgram
  static long lateMiles(Plane fromSfo, IntLane delay, IntLane distance, long lo, long hi) {
    return range(lo, hi).and(fromSfo).and(gt(delay, 15)).sum(distance);
  }

  @MaskProgram
  static long late(IntLane delay) {
    return gt(delay, 15).count();
  }

  @MaskProgram
  static long minutesLost(IntLane delay, IntLane distance) {
    return between(distance, 500, 1_500).and(ge(delay, 30)).and(lt(delay, 180)).sum(delay);
  }

  @MaskProgram
  static OptionalInt worstDelay(Plane from, Plane to, IntLane delay) {
    return where(from).and(to).max(delay);
  }

  @MaskProgram
  static void lateByOrigin(IntLane origin, IntLane delay, long[] counts) {
    gt(delay, 60).countBy(origin, counts);
  }
}
