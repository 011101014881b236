package dev.maskfuse.bench.lanes;

import dev.maskfuse.examples.FlightQuestion;
import java.util.EnumSet;
import java.util.List;

/**
 * The questions of the flights example, in the order of {@link FlightQuestion#all}, and the copying
 * of its lanes.
 */
enum FlightWork {
  LATE_MILES("Miles flown late from one airport in two months"),
  LATE("Flights over 15 minutes late"),
  MINUTES_LOST("Minutes lost, by distance and delay"),
  WORST_DELAY("Worst delay on one route"),
  BUSIEST("Late flights by airport"),
  TOP_TEN("The ten worst delays from one airport"),
  STRING_EQUAL("`eq` on an airport's code"),
  STRING_IN("`in`, with five codes"),
  STRING_PREFIX("`startsWith`"),
  BUILD("Making the lanes resident");

  static final List<FlightWork> QUESTIONS = List.copyOf(EnumSet.range(LATE_MILES, STRING_PREFIX));

  final String label;

  FlightWork(String label) {
    this.label = label;
  }
}
