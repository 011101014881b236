package dev.maskfuse.examples;

import dev.maskfuse.runtime.Totals;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.stream.IntStream;

/**
 * Answers questions about a Parquet file with the columns date, delay, distance, origin and
 * destination.
 */
public final class FlightsDemo {
  private FlightsDemo() {}

  /** Takes the file's path. */
  public static void main(String[] args) {
    if (args.length != 1 || !Files.isRegularFile(Path.of(args[0]))) {
      System.err.println(
          "Give the path of one Parquet file of flights, such as flights-3m.parquet.");
      System.exit(2);
    }
    try (Connection database = Flights.open(Path.of(args[0]))) {
      run(Flights.read(database).resident(), System.out);
    } catch (SQLException e) {
      System.err.println("Cannot read " + args[0] + ": " + e.getMessage());
      System.exit(1);
    }
  }

  static void run(Flights flights, PrintStream out) {
    out.printf(
        "%s flights between %s airports.%n", flights.day().length(), flights.airports().size());
    for (FlightQuestion question : FlightQuestion.all(flights)) {
      out.printf("%s: %s%n", question.text(), question.kernel().getAsLong());
    }
    Totals late = FlightQueriesKernels.lateByOrigin(flights.origin(), flights.delay());
    IntStream.range(0, late.size())
        .boxed()
        .max(Comparator.comparingLong(group -> FlightQuestion.count(late, group)))
        .ifPresent(worst -> out.printf("Most late departures: %s%n", late.key(worst, 0)));
  }
}
