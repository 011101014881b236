package dev.maskfuse.examples;

import dev.maskfuse.examples.tpch.Sales;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesGenerator;
import dev.maskfuse.examples.tpch.SalesQuery;
import java.io.PrintStream;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Generates TPC-H, runs five of its queries and the 13 of the Star Schema Benchmark on resident
 * lanes, and checks each answer against DuckDB's.
 */
public final class TpchDemo {
  private static final double MIN_SCALE = 0.001;
  private static final double MAX_SCALE = 100;
  private static final int RUNS = 20;
  private static final int SHOWN_ROWS = 6;

  private TpchDemo() {}

  /** Takes the scale factor, which is 1 if it is left out. */
  public static void main(String[] args) throws SQLException {
    double scale =
        args.length == 0
            ? 1
            : args.length == 1 && args[0].matches("\\d*\\.?\\d+") ? Double.parseDouble(args[0]) : 0;
    if (scale < MIN_SCALE || scale > MAX_SCALE) {
      System.err.printf(
          "Give one scale factor from %s to %s, or none for 1: six million rows.%n",
          MIN_SCALE, MAX_SCALE);
      System.exit(2);
    }
    run(scale, RUNS, System.out);
  }

  static void run(double scale, int runs, PrintStream out) throws SQLException {
    try (Connection database = DuckDb.open("")) {
      SalesGenerator.generate(database, scale, out::println);
      Sales sales =
          new Sales(
              name -> {
                out.println("Loading " + name);
                return SalesDatabase.column(database, name).resident();
              });
      out.printf(
          "%n%s rows. SSB's columns are derived from TPC-H's, and are not its official generator's.%n",
          sales.length());
      for (SalesQuery query : SalesQuery.values()) {
        try (PreparedStatement sql = database.prepareStatement(query.sql)) {
          show(query, sales, SalesDatabase.lines(SalesDatabase.answer(sql)), runs, out);
        }
      }
    }
  }

  private static void show(
      SalesQuery query, Sales sales, List<String> expected, int runs, PrintStream out) {
    long[] nanos = new long[runs];
    for (int run = 0; run < runs; run++) {
      long start = System.nanoTime();
      List<List<@Nullable Object>> answer = query.answer(sales);
      nanos[run] = System.nanoTime() - start;
      if (!SalesDatabase.lines(answer).equals(expected)) {
        throw new IllegalStateException(
            "%s is %s, but DuckDB has %s".formatted(query.label(), answer, expected));
      }
    }
    Arrays.sort(nanos);
    out.printf(
        Locale.ROOT,
        "%n%s: %.2f ms, the median of %s runs. Rows, equal to DuckDB's: %s%n",
        query.label(),
        nanos[runs / 2] / 1e6,
        runs,
        expected.size());
    expected.stream().limit(SHOWN_ROWS).forEach(line -> out.println("  " + line));
    if (expected.size() > SHOWN_ROWS) {
      out.println("  ...");
    }
  }
}
