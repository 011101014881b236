package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Chart;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;

/** Lays out the figures of {@link FilterBench}. */
record FilterReport(Figures figures) {
  /** One of our storages, against the quickest of a peer's ways. */
  private record Match(String title, String ours, List<String> peers) {}

  private static final List<String> ROARING = List.of("roaring", "roaringLeapfrog");
  private static final List<Match> MATCHES =
      List.of(
          new Match("Resident planes against RoaringBitmap", "maskfuse", ROARING),
          new Match("Wrapped heap bitmaps against RoaringBitmap", "maskfuseWrapped", ROARING),
          new Match(
              "Mapped Roaring bytes against mapped RoaringBitmap",
              "maskfuseMapped",
              List.of("roaringMapped", "roaringMappedLeapfrog")),
          new Match(
              "Resident planes against Lucene",
              "maskfuse",
              List.of("luceneWords", "luceneIterators")),
          new Match(
              "Resident planes against CRoaring, in C", "maskfuse", List.of("c", "cLeapfrog")));

  Table indexes() {
    Table table = IndexContest.tableByIndex("Index");
    table.add(number("Rows", "rows"));
    table.add(number("Mean rows in a bitmap", "members"));
    table.add(number("Median rows in a filter's answer", "medianAnswer"));
    table.add(share("Answers that are not empty", "notEmpty"));
    table.add(share("Filters with a bitmap in several ORs", "repeating"));
    table.add(
        IndexContest.row(
            "Our time to count a filter, resident",
            index -> figures.time(index, Terminal.COUNT, "maskfuse").per(FilterBench.FILTERS),
            Estimate::asTime));
    return table;
  }

  private List<String> number(String label, String fact) {
    return IndexContest.row(label, index -> Text.number(figures.fact(index, fact)));
  }

  private List<String> share(String label, String fact) {
    return IndexContest.row(
        label, index -> Text.percent(figures.fact(index, fact), FilterBench.FILTERS));
  }

  Table filters() {
    Table table = IndexContest.tableByIndex("Speed-up");
    for (Match match : matches()) {
      table.add(IndexContest.row("**" + match.title + "**", index -> ""));
      for (Terminal terminal : Terminal.ALL) {
        table.add(IndexContest.row(terminal.label, speedUp(match, terminal), Estimate::asRatio));
      }
    }
    return table;
  }

  Table headline() {
    Table table = headlineTable();
    for (Match match : matches()) {
      List<Estimate> counts = IndexContest.onEachIndex(speedUp(match, Terminal.COUNT));
      table.add(headlineRow(match.title, counts));
    }
    return table;
  }

  /** Starts the README's table, to which {@link KernelBench} adds too. */
  static Table headlineTable() {
    return new Table("Speed-up of a count", "Geometric mean", "Worst index", "Best index");
  }

  static List<String> headlineRow(String label, List<Estimate> byIndex) {
    Comparator<Estimate> order = Comparator.comparingDouble(Estimate::value);
    return List.of(
        label,
        Estimate.geometricMean(byIndex).asRatio(),
        Collections.min(byIndex, order).asRatio(),
        Collections.max(byIndex, order).asRatio());
  }

  Chart chart() {
    Chart chart = new Chart("Speed-up on filters built at run time, JDK 17", Index.NAMES);
    for (Match match : matches()) {
      if (!match.peers.contains("c")) {
        chart.addHeading(match.title);
        for (Terminal terminal : Terminal.ALL) {
          chart.addRow(terminal.label, IndexContest.onEachIndex(speedUp(match, terminal)));
        }
      }
    }
    return chart;
  }

  /** Leaves out those that were not run. */
  private List<Match> matches() {
    return MATCHES.stream()
        .filter(match -> tookPart(match.ours) && tookPart(match.peers.get(0)))
        .toList();
  }

  private boolean tookPart(String contestant) {
    return figures.has(Index.NAMES.get(0), Terminal.COUNT, contestant);
  }

  private Function<String, Estimate> speedUp(Match match, Terminal terminal) {
    return index ->
        figures.speedUp(index, terminal, match.ours, match.peers.toArray(String[]::new));
  }
}
