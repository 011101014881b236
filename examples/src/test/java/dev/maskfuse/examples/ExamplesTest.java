package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

class ExamplesTest {
  static String output(Consumer<PrintStream> example) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    example.accept(new PrintStream(bytes, true, StandardCharsets.UTF_8));
    return bytes.toString(StandardCharsets.UTF_8).replaceAll(" +", " ");
  }

  @Test
  void theUnicodeDemoAgreesWithCharacterAndNamesRealFiles() {
    String output = output(out -> UnicodeDemo.run(out, Duration.ZERO));
    assertTrue(output.contains("exactly one case? true"), output);
    List<String> files =
        Pattern.compile("examples/\\S+").matcher(output).results().map(r -> r.group()).toList();
    assertEquals(2, files.size());
    files.forEach(file -> assertTrue(Files.exists(Path.of("..", file)), file));
  }

  @Test
  void theScanPlanSkipsDeletionsAndZonesWithoutNulls() {
    assertEquals(
        List.of(
            "Read [0, 1000000) of fragment 0",
            "Read [0, 250000) of fragment 1",
            "Read [300000, 1000000) of fragment 1",
            "Read [0, 17) of fragment 3",
            "Read [18, 507904) of fragment 3",
            "2457903 of 10000000 rows need a recheck."),
        output(ScanPlanDemo::run).lines().toList());
  }

  @Test
  void theSensorDemoSkipsUnknownSeconds() {
    String output = output(SensorDemo::run);
    assertTrue(output.contains("Heated with the door shut: 24840 s"), output);
    assertTrue(output.contains("Read back equal: true"), output);
  }

  @Test
  void aWrongAnswerStopsAnExample() {
    assertThrows(
        IllegalStateException.class,
        () -> output(out -> new Comparison(out, Duration.ZERO).row("query", 1, () -> 2, () -> 1)));
  }

  @Test
  void theIndexDemoSumsOverGroups() {
    List<RoaringBitmap> bitmaps =
        List.of(
            RoaringBitmap.bitmapOf(1, 2, 3),
            RoaringBitmap.bitmapOf(2, 3, 7),
            RoaringBitmap.bitmapOf(3, 4),
            RoaringBitmap.bitmapOf(4));
    String output = output(out -> IndexDemo.run(new BitmapIndex(bitmaps, 8), out, Duration.ZERO));
    assertTrue(output.contains("a & b & c 1 "), output);
    assertTrue(output.contains("((a & b) | c) & ~d 2 "), output);
  }

  @Test
  void theFlightQueriesAgreeWithSql() throws SQLException {
    Path file = Path.of(System.getProperty("maskfuse.data"), "flights/flights-3m.parquet");
    assumeTrue(Files.exists(file), "The flights are absent");
    try (Connection database = Flights.open(file)) {
      Flights flights = Flights.read(database);
      assertEquals(3_000_000, flights.delay().length());
      Flights resident = flights.resident();
      for (FlightQuestion question :
          Stream.of(flights, resident)
              .flatMap(lanes -> FlightQuestion.all(lanes).stream())
              .toList()) {
        try (PreparedStatement sql = database.prepareStatement(question.sql())) {
          assertEquals(FlightQuestion.answer(sql), question.kernel().getAsLong(), question.text());
        }
      }
      assertTrue(
          output(out -> FlightsDemo.run(resident, out)).contains("Most late departures: ORD"));
    }
  }
}
