package dev.maskfuse.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;

/** Lays out a contest's results, with a row for each case. */
final class Results {
  private static final String MEAN = "geometric mean";

  private Results() {}

  static Table table(Standings standings) {
    Set<String> contestants = standings.cases().values().iterator().next().keySet();
    Map<String, String> ours = new LinkedHashMap<>();
    ours.put(Standings.OURS, "speed-up");
    ours.put(Standings.OURS + "Direct", "direct");
    ours.put(Standings.OURS + "Vector", "with vectors");
    ours.keySet().retainAll(contestants);
    List<String> columns = new ArrayList<>(List.of("case"));
    columns.addAll(contestants);
    columns.addAll(ours.values());
    Table table = new Table(standings.contest(), columns);
    standings
        .cases()
        .forEach(
            (values, row) -> {
              List<String> cells = new ArrayList<>(List.of(String.join(", ", values)));
              row.values().forEach(timing -> cells.add(timing.toString()));
              ours.keySet().forEach(own -> cells.add(mean(standings, List.of(values), own)));
              table.add(cells);
            });
    means(standings)
        .forEach(
            (name, cases) -> {
              List<String> cells = new ArrayList<>(List.of(name));
              cells.addAll(Collections.nCopies(contestants.size(), ""));
              ours.keySet().forEach(own -> cells.add(mean(standings, cases, own)));
              table.add(cells);
            });
    return table;
  }

  private static String mean(Standings standings, List<List<String>> cases, String own) {
    OptionalDouble log =
        cases.stream()
            .flatMap(values -> standings.speedUp(values, own).stream())
            .mapToDouble(speedUp -> Math.log(speedUp.ratio()))
            .average();
    return log.isPresent() ? Table.ratio(Math.exp(log.getAsDouble())) : "";
  }

  /**
   * Returns the cases under each mean: one over all the indexes for each value of any other
   * parameter, and one over every case if there are several of those, or the cases are the
   * flights'.
   */
  private static Map<String, List<List<String>>> means(Standings standings) {
    Map<String, List<List<String>>> means = new LinkedHashMap<>();
    for (List<String> values : standings.cases().keySet()) {
      List<String> name = new ArrayList<>(List.of(MEAN));
      name.addAll(values);
      if (name.removeAll(RealIndexes.NAMES)) {
        means.computeIfAbsent(String.join(", ", name), key -> new ArrayList<>()).add(values);
      }
    }
    means.values().removeIf(group -> group.size() < RealIndexes.NAMES.size());
    if (means.size() > 1 || standings.contest().equals("FlightsBench")) {
      means.put(MEAN, List.copyOf(standings.cases().keySet()));
    }
    return means;
  }
}
