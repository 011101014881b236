package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Aggregate.count;
import static dev.maskfuse.dsl.Aggregate.countDistinct;
import static dev.maskfuse.dsl.Aggregate.max;
import static dev.maskfuse.dsl.Aggregate.min;
import static dev.maskfuse.dsl.Aggregate.sum;
import static dev.maskfuse.dsl.Masks.eq;
import static dev.maskfuse.dsl.Masks.ge;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.examples.store.FlightBatch;
import dev.maskfuse.examples.store.FlightStore;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.examples.tpch.SalesQuery;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Totals;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Takes a {@link FlightStore} through its whole life, and checks each step against DuckDB. */
public final class StoreDemo {
  private static final String SQL =
      """
      SELECT origin, count(*), sum(distance), max(delay), min(departure), count(DISTINCT destination)
      FROM flights WHERE distance >= 500 GROUP BY origin ORDER BY origin NULLS LAST
      """;

  private final Connection database;
  private final PrintStream out;
  private FlightStore store;

  private StoreDemo(Connection database, FlightStore store, PrintStream out) {
    this.database = database;
    this.store = store;
    this.out = out;
  }

  /** Takes a Parquet file of flights, and a new folder for the store. */
  public static void main(String[] args) {
    if (args.length != 2
        || !Files.isRegularFile(Path.of(args[0]))
        || Files.exists(Path.of(args[1]))) {
      System.err.println(
          "Give a Parquet file of flights, such as flights-3m.parquet, and a folder that does not exist yet.");
      System.exit(2);
    }
    try {
      run(Path.of(args[0]), Path.of(args[1]), System.out);
    } catch (SQLException | IOException e) {
      System.err.println("Cannot copy " + args[0] + " to " + args[1] + ": " + e);
      System.exit(1);
    }
  }

  @MaskProgram
  static Totals longFlights(FlightBatch flights, Plane live) {
    return where(live)
        .and(ge(flights.distance(), 500))
        .groupBy(flights.origin())
        .aggregate(
            count(),
            sum(flights.distance()),
            max(flights.delay()),
            min(flights.departure()),
            countDistinct(flights.destination()));
  }

  static void run(Path parquet, Path folder, PrintStream out) throws SQLException, IOException {
    try (Connection database = FlightBatch.open(parquet);
        Statement sql = database.createStatement()) {
      long third =
          Long.parseLong(SalesDatabase.strings(sql, "SELECT count(*) // 3 FROM source").get(0));
      sql.execute("CREATE TABLE flights AS FROM source LIMIT 0");
      StoreDemo demo = new StoreDemo(database, new FlightStore(folder), out);
      demo.append("position < " + third);
      demo.append("position >= %s AND position < %s".formatted(third, 2 * third));

      demo.store.delete(flights -> gt(flights.delay(), 60).or(eq(flights.origin(), "ORD")));
      sql.execute("DELETE FROM flights WHERE delay > 60 OR origin = 'ORD'");
      demo.check("Deleted by a filter");

      demo.append("position >= " + 2 * third);
      demo.store.deleteNewest(LongStream.iterate(0, row -> row < third, row -> row + 97).toArray());
      sql.execute(
          "DELETE FROM flights WHERE position IN (FROM range(%s, %s, 97))"
              .formatted(2 * third, 3 * third));
      demo.check("Deleted by row number");

      demo.restart(folder);
      demo.store.compact();
      demo.check("Compacted");
      demo.restart(folder);
      SegmentTool.list(demo.store.paths().get(0), out);
    }
  }

  private void append(String condition) throws SQLException, IOException {
    store.append(FlightBatch.read(database, condition));
    try (Statement sql = database.createStatement()) {
      sql.execute("INSERT INTO flights FROM source WHERE " + condition);
    }
    check("Appended a batch");
  }

  private void restart(Path folder) throws SQLException, IOException {
    store = new FlightStore(folder);
    check("Restarted");
  }

  private void check(String step) throws SQLException {
    Totals totals = store.query(StoreDemoKernels::longFlights);
    try (PreparedStatement query = database.prepareStatement(SQL)) {
      if (!SalesDatabase.lines(SalesDatabase.answer(query))
          .equals(SalesDatabase.lines(SalesQuery.rows(totals)))) {
        throw new IllegalStateException(step + ": the answer differs from DuckDB's");
      }
    }
    long flights =
        IntStream.range(0, totals.size())
            .mapToLong(group -> FlightQuestion.count(totals, group))
            .sum();
    out.printf(
        "%-22s %s segments, %,d long flights from %s airports, equal to DuckDB's%n",
        step + ":", store.paths().size(), flights, totals.size());
  }
}
