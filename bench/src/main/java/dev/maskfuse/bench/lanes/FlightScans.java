package dev.maskfuse.bench.lanes;

import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.lt;

import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.examples.Flights;
import dev.maskfuse.runtime.IntLane;
import java.time.LocalDate;
import java.util.List;
import java.util.OptionalInt;

/** Answers from the columns alone, as DuckDB does, where the example uses indexes. */
final class FlightScans implements Worker<FlightWork> {
  private static final long FEBRUARY = LocalDate.of(2001, 2, 1).toEpochDay();
  private static final long APRIL = LocalDate.of(2001, 4, 1).toEpochDay();

  private final Flights flights;
  private final Worker<FlightWork> example;
  private final int sfo;
  private final int lax;

  FlightScans(Flights flights) {
    this.flights = flights;
    example = example(flights);
    sfo = flights.airports().indexOf("SFO");
    lax = flights.airports().indexOf("LAX");
  }

  /** Returns the example's kernels, of which two read planes of airports and a range of rows. */
  static Worker<FlightWork> example(Flights flights) {
    List<FlightQuestion> questions = FlightQuestion.all(flights);
    return work ->
        work == FlightWork.INDEX
            ? (long) FlightQuestion.all(flights).size()
            : questions.get(FlightWork.QUESTIONS.indexOf(work)).kernel().getAsLong();
  }

  @MaskProgram
  static long lateMiles(
      IntLane origin,
      int airport,
      IntLane day,
      long from,
      long to,
      IntLane delay,
      IntLane distance) {
    return eq(origin, airport).and(ge(day, from)).and(lt(day, to)).and(gt(delay, 15)).sum(distance);
  }

  @MaskProgram
  static OptionalInt worstDelay(
      IntLane origin, int from, IntLane destination, int to, IntLane delay) {
    return eq(origin, from).and(eq(destination, to)).max(delay);
  }

  @Override
  public Object run(FlightWork work) throws Exception {
    return switch (work) {
      case LATE_MILES ->
          FlightScansKernels.lateMiles(
              flights.origin(),
              sfo,
              flights.day(),
              FEBRUARY,
              APRIL,
              flights.delay(),
              flights.distance());
      case WORST_DELAY ->
          (long)
              FlightScansKernels.worstDelay(
                      flights.origin(), sfo, flights.destination(), lax, flights.delay())
                  .orElse(0);
      default -> example.run(work);
    };
  }

  /** Returns the heap of the example's two planes. */
  long indexBytes() {
    return Heap.bytes(eq(flights.origin(), sfo).keep(), eq(flights.destination(), lax).keep());
  }
}
