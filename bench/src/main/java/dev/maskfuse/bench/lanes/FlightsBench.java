package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.FlightsContest;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.examples.Flights;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.StringLane;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Questions on 3 million flights, against prepared queries on DuckDB's in-memory table. */
public final class FlightsBench implements FlightsContest<String, FlightWork> {

  @Override
  public String load(String subject) {
    return source().orElseThrow().toString();
  }

  @Override
  public List<Contestant<String, FlightWork>> contestants(String data) {
    return List.of(
        Contestant.of("maskfuse", FlightWork.QUESTIONS, file -> kernels(read(file).resident())),
        Contestant.of("duckDb", FlightWork.QUESTIONS, file -> duckDb(file, true)),
        Contestant.of("maskfuseBorrowed", FlightWork.QUESTIONS, file -> kernels(read(file))),
        Contestant.of("duckDbText", FlightWork.QUESTIONS, file -> duckDb(file, false)),
        Contestant.of(
            "maskfuseBuild",
            List.of(FlightWork.BUILD),
            file -> {
              Flights borrowed = read(file);
              return work -> residentColumns(borrowed).stream().mapToLong(Lane::length).sum();
            }));
  }

  private static Worker<FlightWork> kernels(Flights flights) {
    List<FlightQuestion> questions = FlightQuestion.all(flights);
    return work -> questions.get(FlightWork.QUESTIONS.indexOf(work)).kernel().getAsLong();
  }

  private static List<Lane> residentColumns(Flights flights) {
    return List.of(
        IntLane.of(flights.day()),
        IntLane.of(flights.delay()),
        IntLane.of(flights.distance()),
        StringLane.of(flights.origin()),
        StringLane.of(flights.destination()));
  }

  private static Flights read(String file) throws SQLException {
    try (Connection database = Flights.open(Path.of(file))) {
      return Flights.read(database);
    }
  }

  /**
   * The database has one thread, and lasts as long as the contestant's JVM. Its airports are an
   * enum, of which a prefix is best written as a range, or else plain text.
   */
  private static Worker<FlightWork> duckDb(String file, boolean asEnum) throws SQLException {
    Connection database = Flights.open(Path.of(file));
    Flights flights = Flights.read(database);
    List<String> prefixed =
        flights.airports().stream().filter(code -> code.startsWith("S")).toList();
    String range =
        "BETWEEN '%s'::airport AND '%s'::airport"
            .formatted(prefixed.get(0), prefixed.get(prefixed.size() - 1));
    if (!asEnum) {
      try (Statement sql = database.createStatement()) {
        sql.execute(
            "CREATE OR REPLACE TABLE flights AS SELECT * REPLACE (origin::VARCHAR AS origin, destination::VARCHAR AS destination) FROM flights");
      }
    }
    List<PreparedStatement> statements = new ArrayList<>();
    for (FlightQuestion question : FlightQuestion.all(flights)) {
      statements.add(
          database.prepareStatement(
              asEnum
                  ? question.sql().replace("LIKE 'S%'", range)
                  : question.sql().replace("::airport", "")));
    }
    return work -> FlightQuestion.answer(statements.get(FlightWork.QUESTIONS.indexOf(work)));
  }

  @Override
  public Map<String, Long> facts(String file) throws SQLException {
    List<Lane> columns = residentColumns(read(file));
    return Map.of(
        "resident", Heap.bytes(columns.toArray()),
        "arrays", columns.stream().mapToLong(column -> Integer.BYTES * column.length()).sum());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table("Question", "DuckDB", "Speed-up on resident lanes", "On borrowed arrays");
    List<Estimate> resident = new ArrayList<>();
    List<Estimate> borrowed = new ArrayList<>();
    for (FlightWork work : FlightWork.QUESTIONS) {
      Estimate peer = figures.time(SUBJECT, work, "duckDb", "duckDbText");
      Estimate onResident = peer.over(figures.time(SUBJECT, work, "maskfuse"));
      Estimate onBorrowed = peer.over(figures.time(SUBJECT, work, "maskfuseBorrowed"));
      table.add(work.label, peer.asTime(), onResident.asRatio(), onBorrowed.asRatio());
      resident.add(onResident);
      borrowed.add(onBorrowed);
    }
    table.add(
        "Geometric mean",
        "",
        Estimate.geometricMean(resident).asRatio(),
        Estimate.geometricMean(borrowed).asRatio());
    table.add(
        "Heap of the five columns",
        "",
        "%s, built in %s"
            .formatted(
                Text.bytes((double) figures.fact(SUBJECT, "resident")),
                figures.time(SUBJECT, FlightWork.BUILD, "maskfuseBuild").asTime()),
        Text.bytes((double) figures.fact(SUBJECT, "arrays")));
    return Map.of("flights", table);
  }
}
