package dev.maskfuse.examples.store;

import static dev.maskfuse.dsl.Masks.isNotNull;

import dev.maskfuse.examples.DuckDb;
import dev.maskfuse.examples.tpch.SalesDatabase;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;

/**
 * Some flights, as borrowed, resident or mapped lanes.
 *
 * @param departure seconds since 1970
 */
public record FlightBatch(
    LongLane departure,
    IntLane delay,
    IntLane distance,
    StringLane origin,
    StringLane destination) {
  /**
   * Returns a database with a Parquet file as the table {@code source}, whose {@code position}
   * counts its rows.
   */
  public static Connection open(Path parquet) throws SQLException {
    Connection database = DuckDb.open("");
    try (PreparedStatement load =
        database.prepareStatement(
            "CREATE TABLE source AS SELECT file_row_number AS position, epoch(date)::BIGINT AS departure,"
                + " delay::INT AS delay, distance::INT AS distance, origin, destination"
                + " FROM read_parquet(?, file_row_number = true)")) {
      load.setString(1, parquet.toAbsolutePath().toString());
      load.execute();
    } catch (SQLException e) {
      database.close();
      throw e;
    }
    return database;
  }

  /** Copies the rows of that table which meet a condition in SQL. */
  public static FlightBatch read(Connection database, String condition) throws SQLException {
    String rows = " FROM source WHERE " + condition;
    return new FlightBatch(
        longs(database, "SELECT departure" + rows),
        ints(longs(database, "SELECT delay" + rows)),
        ints(longs(database, "SELECT distance" + rows)),
        strings(database, "SELECT origin" + rows),
        strings(database, "SELECT destination" + rows));
  }

  private static LongLane longs(Connection database, String query) throws SQLException {
    LongStream.Builder values = LongStream.builder();
    BitSet valid = new BitSet();
    try (Statement sql = database.createStatement();
        ResultSet rows = sql.executeQuery(query)) {
      for (int row = 0; rows.next(); row++) {
        values.add(rows.getLong(1));
        valid.set(row, !rows.wasNull());
      }
    }
    long[] array = values.build().toArray();
    return LongLane.wrap(array).withValidity(Plane.of(valid, array.length));
  }

  private static IntLane ints(LongLane longs) {
    int[] values =
        LongStream.range(0, longs.length()).mapToInt(row -> (int) longs.get(row)).toArray();
    return IntLane.wrap(values).withValidity(isNotNull(longs).keep());
  }

  private static StringLane strings(Connection database, String query) throws SQLException {
    try (Statement sql = database.createStatement()) {
      return StringLane.of(SalesDatabase.strings(sql, query).toArray(String[]::new));
    }
  }

  /** Returns the flights of a file, which are read where they lie. */
  public static FlightBatch of(SegmentFile file) {
    return new FlightBatch(
        file.longLane("departure"),
        file.intLane("delay"),
        file.intLane("distance"),
        file.stringLane("origin"),
        file.stringLane("destination"));
  }

  /** Creates or replaces a file. */
  public void write(Path path) throws IOException {
    try (SegmentFile.Writer writer = SegmentFile.writer(path, length())) {
      writer.put("departure", departure).put("delay", delay).put("distance", distance);
      writer.put("origin", origin).put("destination", destination).commit();
    }
  }

  long length() {
    return departure.length();
  }

  /** Returns a resident copy of some rows. */
  public FlightBatch filter(Plane kept) {
    return new FlightBatch(
        departure.filter(kept),
        delay.filter(kept),
        distance.filter(kept),
        origin.filter(kept),
        destination.filter(kept));
  }

  static FlightBatch concat(List<FlightBatch> batches) {
    return new FlightBatch(
        LongLane.concat(batches.stream().map(FlightBatch::departure).toList()),
        IntLane.concat(batches.stream().map(FlightBatch::delay).toList()),
        IntLane.concat(batches.stream().map(FlightBatch::distance).toList()),
        StringLane.concat(batches.stream().map(FlightBatch::origin).toList()),
        StringLane.concat(batches.stream().map(FlightBatch::destination).toList()));
  }
}
