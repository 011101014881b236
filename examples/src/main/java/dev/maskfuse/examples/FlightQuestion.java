package dev.maskfuse.examples;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Totals;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;

/** One question about the flights, as a kernel and as SQL. */
public record FlightQuestion(String text, String sql, LongSupplier kernel) {
  /** Returns the questions about some flights. */
  public static List<FlightQuestion> all(Flights flights) {
    IntLane delay = flights.delay();
    long from = LocalDate.of(2001, 2, 1).toEpochDay();
    long to = LocalDate.of(2001, 3, 31).toEpochDay();
    long[] rows = new long[10];
    return List.of(
        new FlightQuestion(
            "Miles flown late from SFO in February and March 2001",
            "SELECT sum(distance) FROM flights WHERE day BETWEEN %s AND %s AND origin = 'SFO'::airport AND delay > 15"
                .formatted(from, to),
            () -> FlightQueriesKernels.lateMiles(flights, "SFO", from, to)),
        new FlightQuestion(
            "Flights more than 15 minutes late",
            "SELECT count(*) FROM flights WHERE delay > 15",
            () -> FlightQueriesKernels.late(delay)),
        new FlightQuestion(
            "Minutes lost to delays of 30 to 179 on 500 to 1,500 miles",
            "SELECT sum(delay) FROM flights WHERE distance BETWEEN 500 AND 1500 AND delay >= 30 AND delay < 180",
            () -> FlightQueriesKernels.minutesLost(delay, flights.distance())),
        new FlightQuestion(
            "Worst delay from SFO to LAX",
            "SELECT max(delay) FROM flights WHERE origin = 'SFO'::airport AND destination = 'LAX'::airport",
            () ->
                FlightQueriesKernels.worstDelay(flights.origin(), flights.destination(), delay)
                    .orElse(0)),
        new FlightQuestion(
            "Most flights over an hour late from one airport",
            "SELECT max(n) FROM (SELECT count(*) AS n FROM flights WHERE delay > 60 GROUP BY origin)",
            () -> {
              Totals late = FlightQueriesKernels.lateByOrigin(flights.origin(), delay);
              return IntStream.range(0, late.size())
                  .mapToLong(group -> count(late, group))
                  .max()
                  .orElse(0);
            }),
        new FlightQuestion(
            "Minutes lost to the ten worst delays from ORD",
            "SELECT sum(delay) FROM (SELECT delay FROM flights WHERE origin = 'ORD'::airport ORDER BY delay DESC LIMIT 10)",
            () ->
                Arrays.stream(
                        rows,
                        0,
                        FlightQueriesKernels.latestFrom(flights.origin(), "ORD", delay, rows))
                    .map(delay::get)
                    .sum()),
        new FlightQuestion(
            "Flights from SFO",
            "SELECT count(*) FROM flights WHERE origin = 'SFO'::airport",
            () -> FlightQueriesKernels.from(flights.origin(), "SFO")),
        new FlightQuestion(
            "Flights to ATL, DEN, DFW, LAX or ORD",
            "SELECT count(*) FROM flights WHERE destination IN ('ATL'::airport, 'DEN'::airport, 'DFW'::airport, 'LAX'::airport, 'ORD'::airport)",
            () -> FlightQueriesKernels.toHubs(flights.destination())),
        new FlightQuestion(
            "Flights from airports that start with S",
            "SELECT count(*) FROM flights WHERE origin LIKE 'S%'",
            () -> FlightQueriesKernels.fromPrefix(flights.origin(), "S")));
  }

  static long count(Totals totals, int group) {
    return Objects.requireNonNull(totals.value(group, 0)).longValue();
  }

  /** Runs a question's prepared SQL. */
  public static long answer(PreparedStatement sql) throws SQLException {
    try (ResultSet result = sql.executeQuery()) {
      return result.next() ? result.getLong(1) : 0;
    }
  }
}
