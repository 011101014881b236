package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.between;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.in;
import static dev.maskfuse.dsl.Masks.lt;
import static dev.maskfuse.dsl.Masks.startsWith;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.Totals;
import java.util.OptionalInt;

/** Questions about flights. */
final class FlightQueries {
  private FlightQueries() {}

  @MaskProgram
  static long lateMiles(Flights flights, String airport, long from, long to) {
    return eq(flights.origin(), airport)
        .and(between(flights.day(), from, to))
        .and(gt(flights.delay(), 15))
        .sum(flights.distance());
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
  static OptionalInt worstDelay(StringLane origin, StringLane destination, IntLane delay) {
    return eq(origin, "SFO").and(eq(destination, "LAX")).max(delay);
  }

  @MaskProgram
  static Totals lateByOrigin(StringLane origin, IntLane delay) {
    return gt(delay, 60).groupBy(origin).aggregate(Aggregate.count());
  }

  @MaskProgram
  static int latestFrom(StringLane origin, String airport, IntLane delay, long[] rows) {
    return eq(origin, airport).largestInto(delay, rows);
  }

  @MaskProgram
  static long from(StringLane origin, String airport) {
    return eq(origin, airport).count();
  }

  @MaskProgram
  static long toHubs(StringLane destination) {
    return in(destination, "ATL", "DEN", "DFW", "LAX", "ORD").count();
  }

  @MaskProgram
  static long fromPrefix(StringLane origin, String prefix) {
    return startsWith(origin, prefix).count();
  }
}
