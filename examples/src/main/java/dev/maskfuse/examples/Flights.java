package dev.maskfuse.examples;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A table of flights in date order, as lanes. DuckDB serves only to read the Parquet file.
 *
 * @param day days since 1970
 */
public record Flights(
    IntLane day,
    IntLane delay,
    IntLane distance,
    StringLane origin,
    StringLane destination,
    List<String> airports) {

  /** Returns a single-threaded, in-memory database with the file as the table {@code flights}. */
  public static Connection open(Path file) throws SQLException {
    Connection database = DuckDb.open("");
    try (PreparedStatement load =
            database.prepareStatement(
                "CREATE TEMP TABLE raw AS SELECT date::DATE - DATE '1970-01-01' AS day, delay, distance,"
                    + " origin, destination FROM read_parquet(?)");
        Statement sql = database.createStatement()) {
      load.setString(1, file.toAbsolutePath().toString());
      load.execute();
      // Airports get a dictionary, as they do in the lanes.
      sql.execute(
          "CREATE TYPE airport AS ENUM (SELECT code FROM (SELECT origin AS code FROM raw UNION SELECT"
              + " destination FROM raw) WHERE code IS NOT NULL ORDER BY code)");
      sql.execute(
          "CREATE TABLE flights AS SELECT day::INT AS day, delay::INT AS delay, distance::INT AS distance,"
              + " origin::airport AS origin, destination::airport AS destination FROM raw ORDER BY day");
      sql.execute("DROP TABLE raw");
    } catch (SQLException e) {
      database.close();
      throw e;
    }
    return database;
  }

  /**
   * Copies the table into arrays, and returns lanes that borrow those, with SQL's nulls as theirs.
   */
  public static Flights read(Connection database) throws SQLException {
    List<String> airports = new ArrayList<>();
    try (Statement sql = database.createStatement();
        ResultSet codes = sql.executeQuery("SELECT unnest(enum_range(NULL::airport))")) {
      while (codes.next()) {
        airports.add(codes.getString(1));
      }
    }

    return new Flights(
        column(database, "day"),
        column(database, "delay"),
        column(database, "distance"),
        StringLane.wrap(column(database, "enum_code(origin)::INT"), airports),
        StringLane.wrap(column(database, "enum_code(destination)::INT"), airports),
        List.copyOf(airports));
  }

  /** Returns the same flights in resident lanes. */
  public Flights resident() {
    return new Flights(
        IntLane.of(day),
        IntLane.of(delay),
        IntLane.of(distance),
        StringLane.of(origin),
        StringLane.of(destination),
        airports);
  }

  private static IntLane column(Connection database, String expression) throws SQLException {
    IntStream.Builder values = IntStream.builder();
    BitSet valid = new BitSet();
    try (Statement sql = database.createStatement();
        ResultSet rows = sql.executeQuery("SELECT " + expression + " FROM flights")) {
      for (int row = 0; rows.next(); row++) {
        values.add(rows.getInt(1));
        valid.set(row, !rows.wasNull());
      }
    }
    int[] array = values.build().toArray();
    return IntLane.wrap(array).withValidity(Plane.of(valid, array.length));
  }
}
