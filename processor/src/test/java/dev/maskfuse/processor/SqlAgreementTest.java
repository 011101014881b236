package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.SharedData;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Properties;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.duckdb.DuckDBAppender;
import org.duckdb.DuckDBConnection;
import org.junit.jupiter.api.Test;

/** Random programs over integers and strings with nulls give what DuckDB's SQL gives. */
class SqlAgreementTest {
  private static Connection connect() throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    return DriverManager.getConnection("jdbc:duckdb:", settings);
  }

  @Test
  void onGeneratedTables() {
    Seeds.forEach(2, random -> check(Numbers.random(5_000, random), random));
  }

  @Test
  void onASampleOfTheFlights() throws SQLException {
    Path file = SharedData.path("flights/flights-3m.parquet");
    long[][] columns = new long[2][30_000];
    try (Connection database = connect();
        PreparedStatement query =
            database.prepareStatement("SELECT delay, distance FROM read_parquet(?) LIMIT 30000")) {
      query.setString(1, file.toString());
      try (ResultSet rows = query.executeQuery()) {
        for (int row = 0; rows.next(); row++) {
          columns[0][row] = rows.getLong(1);
          columns[1][row] = rows.getLong(2);
        }
      }
    }
    Seeds.forEach(1, random -> check(new Numbers(columns[0], columns[1], random), random));
  }

  private static void check(Numbers numbers, Random random) throws SQLException {
    Inputs inputs = new Inputs(numbers.doubles.length, numbers, random);
    List<RandomProgram> programs =
        Stream.generate(() -> new RandomProgram(RandomProgram.Vocabulary.INTEGERS, random))
            .limit(25)
            .toList();
    Compiled compiled =
        Compiled.of(
            IntStream.range(0, programs.size())
                .mapToObj(
                    i ->
                        programs.get(i).method("long", "count" + i, "", "count()")
                            + programs.get(i).method("long", "sum" + i, "", "sum(n1)"))
                .collect(Collectors.joining()));
    try (Connection database = connect();
        Statement sql = database.createStatement()) {
      sql.execute(
          "CREATE TABLE t (p0 BOOL, p1 BOOL, p2 BOOL, p3 BOOL, p4 BOOL, r0 BOOL, r1 BOOL, r2 BOOL, f0 BOOL, f1 BOOL, n0 BIGINT, n1 BIGINT, n2 BIGINT, n4 VARCHAR, v BIGINT, s VARCHAR, ss VARCHAR[])");
      load(inputs, database);
      for (int i = 0; i < programs.size(); i++) {
        try (ResultSet answer =
            sql.executeQuery(
                "SELECT count(*), coalesce(sum(n1), 0) FROM t WHERE " + programs.get(i).sql())) {
          assertTrue(answer.next());
          assertEquals(
              answer.getLong(1), programs.get(i).evaluate(inputs).count(), programs.get(i).sql());
          compiled.assertBoth(answer.getLong(1), "count" + i, inputs.arguments());
          compiled.assertBoth(answer.getLong(2), "sum" + i, inputs.arguments());
        }
      }
    }
  }

  private static void load(Inputs inputs, Connection database) throws SQLException {
    try (DuckDBAppender table = database.unwrap(DuckDBConnection.class).createAppender("t")) {
      for (int row = 0; row < inputs.length; row++) {
        table.beginRow();
        for (int i = 0; i < Inputs.PLANES; i++) {
          table.append(inputs.inPlane(i, row));
        }
        for (int i = 0; i < Inputs.RANGES; i++) {
          table.append(inputs.inRange(i, row));
        }
        for (int i = 0; i < Inputs.FLAGS; i++) {
          table.append(inputs.flagIsNull(i, row) ? null : (Boolean) inputs.flag(i, row));
        }
        for (int i = 0; i < 3; i++) {
          table.append(
              inputs.numbers.isValid(i, row) ? (Long) inputs.numbers.integers[i][row] : null);
        }
        Numbers numbers = inputs.numbers;
        table.append(numbers.isValid(4, row) ? numbers.strings[row] : null);
        table.append(numbers.v).append(numbers.s).append(List.of(numbers.ss)).endRow();
      }
    }
  }
}
