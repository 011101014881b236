package dev.maskfuse.bench.harness;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Draws the manual's figures from the results. A table stands between a comment that names it and
 * its JDK, and one that says "end".
 */
public final class Manual {
  /** The results file, from the root of the project. */
  public static final String RESULTS = "docs/results.json";

  private static final List<String> PAGES = List.of("README.md", "docs/performance.md");
  private static final Pattern TABLE =
      Pattern.compile("(<!-- (?!end )(.+?) -->\n).*?(<!-- end -->)", Pattern.DOTALL);
  private static final int CHART_JDK = 17;

  private Manual() {}

  /** Returns what each page and chart should hold. */
  public static Map<Path, String> draw(Path root, List<Contest<?, ?>> contests, Results results)
      throws IOException {
    Map<Path, String> files = new TreeMap<>();
    Map<String, Table> tables = new HashMap<>();
    for (Contest<?, ?> contest : contests) {
      results
          .of(contest)
          .forEach(
              (jdk, figures) -> {
                contest
                    .tables(figures)
                    .forEach(
                        (name, table) -> tables.merge(name + ", JDK " + jdk, table, Table::append));
                if (jdk == CHART_JDK) {
                  contest
                      .charts(figures)
                      .forEach((name, chart) -> files.put(root.resolve(name), chart.svg()));
                }
              });
    }
    Map<String, Object> parts = new HashMap<>(tables);
    parts.put("machines", machines(contests, results));
    for (String page : PAGES) {
      files.put(root.resolve(page), fill(Files.readString(root.resolve(page)), parts));
    }
    return files;
  }

  /** Fills each pair of markers, and says so in one that has no table. */
  static String fill(String page, Map<String, ?> tables) {
    return TABLE
        .matcher(page)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1)
                        + Objects.toString(tables.get(found.group(2)), "Not measured.\n")
                        + found.group(3)));
  }

  private static String machines(List<Contest<?, ?>> contests, Results results) {
    Map<Machine, List<String>> users = new LinkedHashMap<>();
    for (Contest<?, ?> contest : contests) {
      for (Figures figures : results.of(contest).values()) {
        users.computeIfAbsent(figures.machine(), any -> new ArrayList<>()).add(contest.name());
      }
    }
    StringBuilder list = new StringBuilder();
    users.forEach(
        (machine, names) ->
            list.append(
                "- %s, %s cores, JDK %s, on %s: %s.\n"
                    .formatted(
                        machine.cpu(),
                        machine.cores(),
                        machine.jdk(),
                        machine.date(),
                        String.join(", ", names))));
    return list.toString();
  }
}
