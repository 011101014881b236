package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Data;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.examples.Flights;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Five questions on 3 million flights, against prepared queries on DuckDB's in-memory table. */
public final class FlightsBench implements Contest<String, FlightWork> {
  private static final String SUBJECT = "flights-3m";
  private static final List<FlightWork> INDEXED =
      List.of(FlightWork.LATE_MILES, FlightWork.WORST_DELAY);

  @Override
  public List<String> subjects() {
    return List.of(SUBJECT);
  }

  @Override
  public Optional<Path> source() {
    return Optional.of(Data.path("flights/" + SUBJECT + ".parquet"));
  }

  @Override
  public String load(String subject) {
    return source().orElseThrow().toString();
  }

  @Override
  public List<Contestant<String, FlightWork>> contestants(String data) {
    List<FlightWork> indexed = new ArrayList<>(INDEXED);
    indexed.add(FlightWork.INDEX);
    return List.of(
        scans("maskfuse"),
        Contestant.of("duckDb", FlightWork.QUESTIONS, FlightsBench::duckDb),
        scans("maskfuseVector").withVectorModule(),
        Contestant.of("maskfuseIndexed", indexed, file -> FlightScans.example(read(file))));
  }

  private static Contestant<String, FlightWork> scans(String name) {
    return Contestant.of(name, FlightWork.QUESTIONS, file -> new FlightScans(read(file)));
  }

  private static Flights read(String file) throws SQLException {
    try (Connection database = Flights.open(Path.of(file))) {
      return Flights.read(database);
    }
  }

  /** The database has one thread, and lasts as long as the contestant's JVM. */
  private static Worker<FlightWork> duckDb(String file) throws SQLException {
    Connection database = Flights.open(Path.of(file));
    List<PreparedStatement> statements = new ArrayList<>();
    for (FlightQuestion question : FlightQuestion.all(Flights.read(database))) {
      statements.add(database.prepareStatement(question.sql()));
    }
    return work -> FlightQuestion.answer(statements.get(FlightWork.QUESTIONS.indexOf(work)));
  }

  @Override
  public Map<String, Long> facts(String file) throws SQLException {
    return Map.of("indexes", new FlightScans(read(file)).indexBytes());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = new Table("Question", "DuckDB", "Speed-up", "With the vector module");
    List<Estimate> plain = new ArrayList<>();
    List<Estimate> vector = new ArrayList<>();
    for (FlightWork work : FlightWork.QUESTIONS) {
      Estimate speedUp = figures.speedUp(SUBJECT, work, "maskfuse", "duckDb");
      Estimate withVectors = figures.speedUp(SUBJECT, work, "maskfuseVector", "duckDb");
      table.add(
          work.label,
          figures.time(SUBJECT, work, "duckDb").asTime(),
          speedUp.asRatio(),
          withVectors.asRatio());
      plain.add(speedUp);
      vector.add(withVectors);
    }
    table.add(
        "Geometric mean",
        "",
        Estimate.geometricMean(plain).asRatio(),
        Estimate.geometricMean(vector).asRatio());
    table.add(
        "**With indexes that only we have, which take %s and %s to build**"
            .formatted(
                Text.bytes((double) figures.fact(SUBJECT, "indexes")),
                figures.time(SUBJECT, FlightWork.INDEX, "maskfuseIndexed").asTime()),
        "",
        "",
        "");
    for (FlightWork work : INDEXED) {
      table.add(
          work.label,
          "",
          figures.speedUp(SUBJECT, work, "maskfuseIndexed", "duckDb").asRatio(),
          "");
    }
    return Map.of("flights", table);
  }
}
