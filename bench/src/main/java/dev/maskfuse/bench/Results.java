package dev.maskfuse.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Lays out JMH's results: a table for each contest, and a row for each set of parameters. */
final class Results {
  private static final String OURS = "maskfuse";

  private Results() {}

  static List<Table> tables(Collection<RunResult> results) {
    Map<String, Map<String, Map<String, Result<?>>>> contests = new TreeMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> name = List.of(params.getBenchmark().split("\\.", -1));
      String row =
          params.getParamsKeys().stream().map(params::getParam).collect(Collectors.joining(", "));
      contests
          .computeIfAbsent(name.get(name.size() - 2), key -> new LinkedHashMap<>())
          .computeIfAbsent(row, key -> new TreeMap<>())
          .merge(name.get(name.size() - 1), result.getPrimaryResult(), Results::faster);
    }
    return contests.entrySet().stream().map(e -> table(e.getKey(), e.getValue())).toList();
  }

  /** Other work on the machine only ever adds time, so each contestant keeps its best round. */
  private static Result<?> faster(Result<?> a, Result<?> b) {
    return a.getScore() <= b.getScore() ? a : b;
  }

  private static Table table(String contest, Map<String, Map<String, Result<?>>> rows) {
    Set<String> contestants = rows.values().iterator().next().keySet();
    List<String> columns = new ArrayList<>(List.of("case"));
    columns.addAll(contestants);
    boolean hasVector = contestants.contains(OURS + "Vector");
    columns.add("speed-up");
    columns.addAll(hasVector ? List.of("with vectors") : List.of());
    Table table = new Table(contest, columns);
    List<String> ours = hasVector ? List.of(OURS, OURS + "Vector") : List.of(OURS);
    rows.forEach(
        (name, row) -> {
          List<String> cells = new ArrayList<>(List.of(name));
          row.values().forEach(result -> cells.add(time(result)));
          ours.forEach(own -> cells.add(ratio(speedUp(row, own))));
          table.add(cells);
        });
    if (rows.keySet().containsAll(RealIndexes.NAMES) || contest.equals("FlightsBench")) {
      List<String> cells = new ArrayList<>(List.of("geometric mean"));
      cells.addAll(Collections.nCopies(contestants.size(), ""));
      for (String own : ours) {
        cells.add(
            ratio(
                Math.exp(
                    rows.values().stream().mapToDouble(row -> Math.log(speedUp(row, own))).sum()
                        / rows.size())));
      }
      table.add(cells);
    }
    return table;
  }

  private static String ratio(double value) {
    return Double.isNaN(value) ? "" : Table.ratio(value);
  }

  /** Returns the best peer's time over ours, or NaN if either did not run. */
  private static double speedUp(Map<String, Result<?>> row, String own) {
    Result<?> ours = row.get(own);
    double bestPeer =
        row.entrySet().stream()
            .filter(entry -> !entry.getKey().startsWith(OURS))
            .mapToDouble(entry -> entry.getValue().getScore())
            .min()
            .orElse(Double.NaN);
    return ours == null ? Double.NaN : bestPeer / ours.getScore();
  }

  private static String time(Result<?> result) {
    double nanos = result.getScore();
    String time =
        nanos < 1e3
            ? Table.rounded(nanos) + " ns"
            : nanos < 1e6 ? Table.rounded(nanos / 1e3) + " us" : Table.rounded(nanos / 1e6) + " ms";
    double error = result.getScoreError() / nanos;
    return Double.isNaN(error) ? time : time + " ±" + Math.round(100 * error) + "%";
  }
}
