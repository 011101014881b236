package dev.maskfuse.bench.lanes;

import dev.maskfuse.examples.FlightQuestion;
import java.util.List;

/**
 * The questions of the flights example, and the building of the indexes that two of them can use.
 */
enum FlightWork {
  LATE_MILES("Miles flown late from one airport in two months"),
  LATE("Flights over 15 minutes late"),
  MINUTES_LOST("Minutes lost, by distance and delay"),
  WORST_DELAY("Worst delay on one route"),
  BUSIEST("Late flights by airport"),
  INDEX("Building the indexes");

  /** In the order of {@link FlightQuestion#all}. */
  static final List<FlightWork> QUESTIONS =
      List.of(LATE_MILES, LATE, MINUTES_LOST, WORST_DELAY, BUSIEST);

  final String label;

  FlightWork(String label) {
    this.label = label;
  }
}
