package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;

/** The filter suite on planes in a segment file, against the same on resident planes. */
public final class SegmentBench implements IndexContest<Workload, Terminal> {
  @Override
  public Workload load(String subject) throws IOException {
    return new FilterBench().load(subject);
  }

  @Override
  public List<Contestant<Workload, Terminal>> contestants(Workload workload) {
    return List.of(
        Contestant.of(
            "maskfuseSegment",
            Terminal.ALL,
            data -> {
              SegmentFile file = SegmentFile.open(data.index().segment());
              Plane[] planes = file.names().stream().map(file::plane).toArray(Plane[]::new);
              return new MaskEngine(planes).askedAll(data.filters());
            }),
        Contestant.of(
            "maskfuse",
            Terminal.ALL,
            data -> new MaskEngine(data.index().resident()).askedAll(data.filters())));
  }

  @Override
  public Map<String, Long> facts(Workload workload) throws IOException {
    return Map.of(
        "segment",
        Files.size(workload.index().segment()),
        "roaring",
        workload.index().portableBytes());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("A segment file against resident planes");
    for (Terminal terminal : Terminal.ALL) {
      table.add(
          IndexContest.row(
              terminal.label,
              index -> figures.speedUp(index, terminal, "maskfuseSegment", "maskfuse"),
              Estimate::asRatio));
    }
    table.add(
        BuildBench.size(figures, "The file's size, to Roaring's bytes", "segment", "roaring"));
    return Map.of("segments", table);
  }
}
