package dev.maskfuse.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.results.RunResult;

/** Lays out JMH's results: a table for each contest, and a row for each set of parameters. */
final class Results {
  private static final String OURS = "maskfuse";
  private static final String MEAN = "geometric mean";

  private Results() {}

  static List<Table> tables(Collection<RunResult> results) {
    Map<String, Map<List<String>, Map<String, Result<?>>>> contests = new TreeMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> name = List.of(params.getBenchmark().split("\\.", -1));
      List<String> row = params.getParamsKeys().stream().map(params::getParam).toList();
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

  /** Takes each case's results by contestant. A case is the values of the parameters. */
  static Table table(String contest, Map<List<String>, Map<String, Result<?>>> rows) {
    Set<String> contestants = rows.values().iterator().next().keySet();
    Map<String, String> ours = new LinkedHashMap<>();
    ours.put(OURS, "speed-up");
    ours.put(OURS + "Direct", "direct");
    ours.put(OURS + "Vector", "with vectors");
    ours.keySet().retainAll(contestants);
    List<String> columns = new ArrayList<>(List.of("case"));
    columns.addAll(contestants);
    columns.addAll(ours.values());
    Table table = new Table(contest, columns);
    rows.forEach(
        (name, row) -> {
          List<String> cells = new ArrayList<>(List.of(String.join(", ", name)));
          row.values().forEach(result -> cells.add(time(result)));
          ours.keySet().forEach(own -> cells.add(ratio(speedUp(row, own))));
          table.add(cells);
        });
    means(contest, rows.keySet())
        .forEach(
            (name, cases) -> {
              List<String> cells = new ArrayList<>(List.of(name));
              cells.addAll(Collections.nCopies(contestants.size(), ""));
              for (String own : ours.keySet()) {
                double logs =
                    cases.stream()
                        .map(rows::get)
                        .mapToDouble(row -> Math.log(speedUp(row, own)))
                        .sum();
                cells.add(ratio(Math.exp(logs / cases.size())));
              }
              table.add(cells);
            });
    return table;
  }

  /**
   * Returns the cases under each mean: one over all the indexes for each value of any other
   * parameter, and one over every case of the flights or of a contest with several parameters.
   */
  private static Map<String, List<List<String>>> means(String contest, Set<List<String>> cases) {
    Map<String, List<List<String>>> means = new LinkedHashMap<>();
    for (List<String> values : cases) {
      List<String> name = new ArrayList<>(List.of(MEAN));
      name.addAll(values);
      if (name.removeAll(RealIndexes.NAMES)) {
        means.computeIfAbsent(String.join(", ", name), key -> new ArrayList<>()).add(values);
      }
    }
    means.values().removeIf(group -> group.size() < RealIndexes.NAMES.size());
    if (cases.iterator().next().size() > 1 || contest.equals("FlightsBench")) {
      means.put(MEAN, List.copyOf(cases));
    }
    return means;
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
