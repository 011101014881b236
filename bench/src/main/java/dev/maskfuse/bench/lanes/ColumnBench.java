package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.NativeLibrary;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Text;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.IntLane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** Predicates on borrowed columns of ints, in the cache and out of it. */
public final class ColumnBench implements Contest<Integer, Columns.Work> {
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
  public List<Contestant<Integer, Columns.Work>> contestants(Integer size) {
    List<Contestant<Integer, Columns.Work>> all = new ArrayList<>();
    all.add(scan("maskfuse", columns -> columns.kernels(IntLane::wrap)));
    all.add(scan("handLoop", HandLoops::on));
    all.add(scan("maskfuseVector", columns -> columns.kernels(IntLane::wrap)).withVectorModule());
    all.add(scan("maskfuseBuffer", columns -> columns.kernels(ColumnBench::direct)));
    all.add(scan("rangeBitmap", RangeIndexes::new));
    all.add(
        Contestant.of(
            "rangeBitmapBuild",
            List.of(Columns.Work.INDEX),
            rows -> {
              int[] values = new Columns(rows).a;
              return work -> RangeIndexes.index(values).eqCardinality(0);
            }));
    if (NativeLibrary.isWanted()) {
      all.add(scan("c", NativeLoops::on));
    }
    return all;
  }

  private static Contestant<Integer, Columns.Work> scan(
      String name, Function<Columns, Worker<Columns.Work>> worker) {
    return Contestant.of(name, Columns.Work.QUERIES, rows -> worker.apply(new Columns(rows)));
  }

  private static IntLane direct(int[] values) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(Integer.BYTES * values.length);
    return IntLane.wrap(bytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(values).flip());
  }

  @Override
  public Map<String, Long> facts(Integer rows) {
    return Map.of(
        "rangeBitmap", (long) RangeIndexes.append(new Columns(rows).a).serializedSizeInBytes());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "Time for a row",
            "`between`, 2^20 rows",
            "`between`, 2^24",
            "Three and a sum, 2^20",
            "Three and a sum, 2^24");
    String large = subjects().get(1);
    addRow(table, figures, "Maskfuse on arrays", "maskfuse");
    addRow(table, figures, "Maskfuse on direct buffers", "maskfuseBuffer");
    addRow(table, figures, "Maskfuse on arrays, with the vector module", "maskfuseVector");
    addRow(table, figures, "A hand-written Java loop that HotSpot vectorises", "handLoop");
    addRow(table, figures, "AVX2 in C", "c");
    addRow(
        table,
        figures,
        "`RangeBitmap`, an index that takes %s and %s a row to build"
            .formatted(
                Text.bytes((double) figures.fact(large, "rangeBitmap") / SIZES.get(1)),
                figures
                    .time(large, Columns.Work.INDEX, "rangeBitmapBuild")
                    .per(SIZES.get(1))
                    .asTime()),
        "rangeBitmap");
    return Map.of("columns", table);
  }

  private void addRow(Table table, Figures figures, String label, String contestant) {
    if (figures.has(subjects().get(0), Columns.Work.BETWEEN, contestant)) {
      List<String> cells = new ArrayList<>(List.of(label));
      for (Columns.Work work : Columns.Work.QUERIES) {
        SIZES.forEach(
            rows -> cells.add(figures.time(rows.toString(), work, contestant).per(rows).asTime()));
      }
      table.add(cells);
    }
  }
}
