package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Heap;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.examples.FlightQuestion;
import dev.maskfuse.runtime.IntLane;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.BiFunction;
import java.util.stream.Collectors;

/**
 * Sets, the order of predicates, and the shapes of column, each against what one would write by
 * hand.
 */
public final class PredicateBench implements Contest<Integer, Predicates.Work> {
  private static final List<Integer> SIZES = List.of(1 << 20, 1 << 24);

  @Override
  public List<String> subjects() {
    return SIZES.stream().map(String::valueOf).toList();
  }

  @Override
  public Integer load(String subject) {
    return Integer.valueOf(subject);
  }

  @Override
  public int heapGigabytes() {
    return 2;
  }

  @Override
  public List<Contestant<Integer, Predicates.Work>> contestants(Integer size) {
    List<Predicates.Work> all = List.of(Predicates.Work.values());
    return List.of(
        Contestant.of("maskfuse", all, rows -> new Predicates(rows).kernels(IntLane::wrap)),
        Contestant.of("maskfuseResident", all, rows -> new Predicates(rows).kernels(IntLane::of)),
        Contestant.of(
            "handLoop",
            all.stream()
                .filter(work -> !Predicates.Work.ORDERS.subList(1, 6).contains(work))
                .toList(),
            rows -> new Predicates(rows)::byHand),
        Contestant.of("duckDb", List.of(Predicates.Work.SORTED), PredicateBench::duckDb));
  }

  /** The database has one thread, and lasts as long as the contestant's JVM. */
  private static Worker<Predicates.Work> duckDb(int rows) throws SQLException {
    Properties settings = new Properties();
    settings.setProperty("threads", "1");
    settings.setProperty("autoinstall_known_extensions", "false");
    settings.setProperty("autoload_known_extensions", "false");
    Connection database = DriverManager.getConnection("jdbc:duckdb:", settings);
    Predicates.Window window = new Predicates(rows).window(Predicates.Work.SORTED);
    try (Statement sql = database.createStatement()) {
      sql.execute(
          "CREATE TABLE t AS SELECT (4 * range + range % 3)::INT AS x FROM range(" + rows + ")");
    }
    PreparedStatement query =
        database.prepareStatement(
            "SELECT count(*) FROM t WHERE x BETWEEN %s AND %s"
                .formatted(window.min(), window.max()));
    return work -> FlightQuestion.answer(query);
  }

  @Override
  public Map<String, Long> facts(Integer rows) {
    Predicates data = new Predicates(rows);
    return Predicates.Work.SHAPES.stream()
        .collect(
            Collectors.toMap(
                Enum::name, work -> Heap.bytes(IntLane.of(data.window(work).values()))));
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "Speed-up", "Arrays, 2^20 rows", "Arrays, 2^24", "Resident, 2^20", "Resident, 2^24");
    for (Predicates.Work work : Predicates.Work.SETS) {
      addRow(
          table,
          work.label + ", against a bit table",
          (subject, ours) -> figures.speedUp(subject, work, ours, "handLoop"));
    }
    for (Predicates.Work work : Predicates.Work.SHAPES) {
      double bits = 8.0 * figures.fact(subjects().get(1), work.name()) / SIZES.get(1);
      addRow(
          table,
          String.format(Locale.ROOT, "%s (%.1f bits a row), against the loop", work.label, bits),
          (subject, ours) -> figures.speedUp(subject, work, ours, "handLoop"));
    }
    addRow(
        table,
        Predicates.Work.SORTED.label + ", against DuckDB",
        (subject, ours) -> figures.speedUp(subject, Predicates.Work.SORTED, ours, "duckDb"));
    addRow(
        table,
        "The best of the six orders of three predicates, against the worst",
        (subject, ours) -> {
          List<Estimate> times =
              Predicates.Work.ORDERS.stream()
                  .map(work -> figures.time(subject, work, ours))
                  .sorted(Comparator.comparingDouble(Estimate::value))
                  .toList();
          return times.get(times.size() - 1).over(times.get(0));
        });
    return Map.of("predicates", table);
  }

  private void addRow(Table table, String label, BiFunction<String, String, Estimate> ratio) {
    List<String> cells = new ArrayList<>(List.of(label));
    for (String ours : List.of("maskfuse", "maskfuseResident")) {
      subjects().forEach(subject -> cells.add(ratio.apply(subject, ours).asRatio()));
    }
    table.add(cells);
  }
}
