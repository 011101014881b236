package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The filter suite's counts alone, on resident planes: once they are hot, and never compiled. */
public final class TierBench implements IndexContest<Workload, Terminal> {
  @Override
  public Workload load(String subject) throws IOException {
    return new FilterBench().load(subject);
  }

  @Override
  public List<Contestant<Workload, Terminal>> contestants(Workload workload) {
    Function<Index, Engine> masks = index -> new MaskEngine(index.resident());
    return List.of(
        counts("maskfuse", masks),
        counts("maskfuseNever", masks).neverCompiled(),
        counts("roaring", RoaringEngine::onHeap));
  }

  private static Contestant<Workload, Terminal> counts(
      String name, Function<Index, Engine> engine) {
    return Contestant.of(
        name, List.of(Terminal.COUNT), data -> engine.apply(data.index()).askedAll(data.filters()));
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("Speed-up of a count");
    Table headline = FilterReport.headlineTable();
    BiConsumer<String, String> add =
        (label, ours) -> {
          Function<String, Estimate> ratio =
              index -> figures.speedUp(index, Terminal.COUNT, ours, "roaring");
          table.add(IndexContest.row(label, ratio, Estimate::asRatio));
          headline.add(
              FilterReport.headlineRow(
                  label + ", on resident planes, against RoaringBitmap",
                  IndexContest.onEachIndex(ratio)));
        };
    add.accept("Hot run-time filters", "maskfuse");
    add.accept("Run-time filters that are never compiled", "maskfuseNever");
    return Map.of("shapes", table, "headline", headline);
  }
}
