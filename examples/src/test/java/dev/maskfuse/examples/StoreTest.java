package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.maskfuse.examples.store.FlightStore;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo throws unless each step's answer equals DuckDB's. */
class StoreTest {
  private static final String FLIGHTS =
      """
      COPY (SELECT TIMESTAMP '2001-01-01' + to_minutes(n // 9) AS date,
        CASE WHEN n %% 11 > 0 THEN hash(n) %% 100 END AS delay, hash(n + 1) %% 2000 AS distance,
        ['ORD', 'SFO', 'JFK', NULL][1 + n %% 4] AS origin, 'A' || hash(n + 2) %% (1 + n // 99) AS destination
      FROM range(6000) AS t(n)) TO '%s' (FORMAT parquet)
      """;

  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final PrintStream out = new PrintStream(bytes, true, StandardCharsets.UTF_8);

  private String live(Path parquet, Path folder) throws SQLException, IOException {
    StoreDemo.run(parquet, folder, out);
    String text = bytes.toString(StandardCharsets.UTF_8);
    assertEquals(8, text.lines().filter(line -> line.endsWith("equal to DuckDB's")).count(), text);
    assertTrue(text.contains("Every entry is sound"), text);
    return text;
  }

  @Test
  void flightsWithNullsLiveAWholeLife(@TempDir Path folder) throws SQLException, IOException {
    Path parquet = folder.resolve("flights.parquet");
    try (Connection database = DuckDb.open("");
        Statement sql = database.createStatement()) {
      sql.execute(FLIGHTS.formatted(parquet.toString().replace("'", "''")));
    }
    Path store = folder.resolve("store");
    assertTrue(live(parquet, store).contains("from 4 airports"));

    // A crash during compaction leaves older segments beside the new one.
    Path base = store.resolve("000000004-base.segment");
    Path older = Files.copy(base, store.resolve("000000003.segment"));
    assertEquals(List.of(base), new FlightStore(store).paths());
    byte[] damaged = Files.readAllBytes(older);
    new FlightStore(store).compact();
    assertFalse(Files.exists(older));
    damaged[50]++;
    assertFalse(SegmentTool.list(Files.write(folder.resolve("damaged"), damaged), out));
    assertTrue(bytes.toString(StandardCharsets.UTF_8).contains("Damaged entries: 1"));
    assertFalse(SegmentTool.list(parquet, out));
    assertFalse(SegmentTool.list(folder.resolve("absent"), out));
  }

  @Test
  @Tag("slow")
  void soDoTheRealOnes(@TempDir Path folder) throws SQLException, IOException {
    Path file = Path.of(System.getProperty("maskfuse.data"), "flights/flights-3m.parquet");
    assumeTrue(Files.exists(file), "The flights are absent");
    assertTrue(live(file, folder).contains("3 segments"));
  }
}
