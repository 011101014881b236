package dev.maskfuse.bench;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.openjdk.jmh.infra.BenchmarkParams;
import org.openjdk.jmh.results.RunResult;

/**
 * A contest's results.
 *
 * @param cases by the values of the parameters, then by contestant
 */
record Standings(String contest, Map<List<String>, Map<String, Timing>> cases) {
  static final String OURS = "maskfuse";

  /** The best peer's time over ours, and its error as a share of it. */
  record SpeedUp(double ratio, double error) {}

  static List<Standings> of(Collection<RunResult> results) {
    Map<String, Map<List<String>, Map<String, Timing>>> contests = new TreeMap<>();
    for (RunResult result : results) {
      BenchmarkParams params = result.getParams();
      List<String> name = List.of(params.getBenchmark().split("\\.", -1));
      List<String> row = params.getParamsKeys().stream().map(params::getParam).toList();
      contests
          .computeIfAbsent(name.get(name.size() - 2), key -> new LinkedHashMap<>())
          .computeIfAbsent(row, key -> new TreeMap<>())
          .merge(name.get(name.size() - 1), Timing.of(result), Timing::faster);
    }
    return contests.entrySet().stream().map(e -> new Standings(e.getKey(), e.getValue())).toList();
  }

  /** Returns one of our contestants' speed-up on a case, unless it or every peer did not run. */
  Optional<SpeedUp> speedUp(List<String> values, String own) {
    Map<String, Timing> row = cases.getOrDefault(values, Map.of());
    Timing ours = row.get(own);
    if (ours == null) {
      return Optional.empty();
    }
    return row.entrySet().stream()
        .filter(entry -> !entry.getKey().startsWith(OURS))
        .map(Map.Entry::getValue)
        .reduce(Timing::faster)
        .map(
            peer ->
                new SpeedUp(peer.nanos() / ours.nanos(), Math.hypot(peer.error(), ours.error())));
  }
}
