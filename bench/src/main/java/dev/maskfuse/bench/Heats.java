package dev.maskfuse.bench;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.openjdk.jmh.runner.BenchmarkList;
import org.openjdk.jmh.runner.BenchmarkListEntry;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.Options;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/**
 * Splits a run into heats, each one case of one contest. JMH's own order would put minutes between
 * the contestants of a case, in which a shared machine changes its speed.
 */
final class Heats {
  private Heats() {}

  static List<Options> of(Options run) {
    Map<String, BenchmarkListEntry> contests = new TreeMap<>();
    for (BenchmarkListEntry entry : entries(run.getIncludes(), run.getExcludes())) {
      contests.put(entry.getUserClassQName(), entry);
    }
    List<Options> heats = new ArrayList<>();
    contests.forEach((name, entry) -> heats.addAll(cases(run, entry)));
    return heats;
  }

  /** Returns the benchmarks that some patterns select, or all if there are none. */
  static Set<BenchmarkListEntry> entries(List<String> includes, List<String> excludes) {
    return BenchmarkList.defaultList()
        .find(
            OutputFormatFactory.createFormatInstance(System.out, VerboseMode.SILENT),
            includes,
            excludes);
  }

  private static List<Options> cases(Options run, BenchmarkListEntry contest) {
    String others = "^(?!" + Pattern.quote(contest.getUserClassQName() + ".") + ")";
    List<Options> cases = List.of(new OptionsBuilder().parent(run).exclude(others).build());
    Map<String, String[]> params = new TreeMap<>(contest.getParams().orElse(Map.of()));
    for (String name : params.keySet()) {
      Collection<String> values = run.getParameter(name).orElse(List.of(params.get(name)));
      cases =
          cases.stream()
              .flatMap(
                  heat ->
                      values.stream()
                          .map(
                              value ->
                                  new OptionsBuilder().parent(heat).param(name, value).build()))
              .toList();
    }
    return cases;
  }
}
