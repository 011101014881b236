package dev.maskfuse.bench.lanes;

import dev.maskfuse.bench.harness.Contest;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.NativeLibrary;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.IntLane;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Predicates on columns of ints, narrow and wide, in the cache and out of it. */
public final class ColumnBench implements Contest<Columns.Size, Columns.Work> {
  private static final List<Columns.Size> SIZES =
      List.of(
          new Columns.Size(1 << 20, 12),
          new Columns.Size(1 << 24, 12),
          new Columns.Size(1 << 20, 30),
          new Columns.Size(1 << 24, 30));

  /** Building is timed on the smaller columns. */
  private static final int BUILT_ROWS = 1 << 20;

  @Override
  public List<String> subjects() {
    return SIZES.stream().map(Columns.Size::subject).toList();
  }

  @Override
  public Columns.Size load(String subject) {
    return Columns.Size.parse(subject);
  }

  @Override
  public List<Contestant<Columns.Size, Columns.Work>> contestants(Columns.Size size) {
    List<Contestant<Columns.Size, Columns.Work>> all = new ArrayList<>();
    all.add(scan("maskfuse", columns -> columns.kernels(IntLane::wrap)));
    all.add(scan("handLoop", HandLoops::on));
    all.add(scan("maskfuseResident", columns -> columns.kernels(IntLane::of)));
    all.add(scan("maskfuseBuffer", columns -> columns.kernels(ColumnBench::direct)));
    all.add(scan("rangeBitmap", RangeIndexes::new));
    if (size.rows() == BUILT_ROWS) {
      all.add(build("maskfuseBuild", columns -> Columns.count(IntLane.of(columns.a), 0, 0)));
      all.add(
          build(
              "rangeBitmapBuild",
              columns -> RangeIndexes.append(columns.a, columns.bits).build().eqCardinality(0)));
    }
    if (NativeLibrary.isWanted() && size.bits() == Columns.NARROW) {
      all.add(scan("c", NativeLoops::on));
    }
    return all;
  }

  private static Contestant<Columns.Size, Columns.Work> scan(
      String name, Function<Columns, Worker<Columns.Work>> worker) {
    return Contestant.of(name, Columns.Work.QUERIES, size -> worker.apply(new Columns(size)));
  }

  private static Contestant<Columns.Size, Columns.Work> build(
      String name, Function<Columns, Long> index) {
    return Contestant.of(
        name,
        List.of(Columns.Work.BUILD),
        size -> {
          Columns columns = new Columns(size);
          return work -> index.apply(columns);
        });
  }

  private static IntLane direct(int[] values) {
    ByteBuffer bytes = ByteBuffer.allocateDirect(Integer.BYTES * values.length);
    return IntLane.wrap(bytes.order(ByteOrder.nativeOrder()).asIntBuffer().put(values).flip());
  }

  @Override
  public int heapGigabytes() {
    return 2;
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table =
        new Table(
            "",
            "Hand-written loop, for a row",
            "Arrays against it",
            "Direct buffers against it",
            "Resident against the better of it and `RangeBitmap`",
            "Resident against AVX2 in C");
    List<List<Estimate>> columns =
        Stream.<List<Estimate>>generate(ArrayList::new).limit(4).toList();
    for (Columns.Work work : Columns.Work.QUERIES) {
      for (Columns.Size size : SIZES) {
        String subject = size.subject();
        List<Estimate> ratios = new ArrayList<>();
        ratios.add(figures.speedUp(subject, work, "maskfuse", "handLoop"));
        ratios.add(figures.speedUp(subject, work, "maskfuseBuffer", "handLoop"));
        ratios.add(figures.speedUp(subject, work, "maskfuseResident", "handLoop", "rangeBitmap"));
        if (figures.has(subject, work, "c")) {
          ratios.add(figures.speedUp(subject, work, "maskfuseResident", "c"));
        }
        IntStream.range(0, ratios.size()).forEach(k -> columns.get(k).add(ratios.get(k)));
        String label =
            "%s, %s bits, 2^%s rows"
                .formatted(
                    work == Columns.Work.BETWEEN ? "`between`" : "Three and a sum",
                    size.bits(),
                    Integer.numberOfTrailingZeros(size.rows()));
        table.add(
            row(label, figures.time(subject, work, "handLoop").per(size.rows()).asTime(), ratios));
      }
    }
    table.add(
        row(
            "Geometric mean",
            "",
            columns.stream().filter(all -> !all.isEmpty()).map(Estimate::geometricMean).toList()));
    return Map.of("columns", table, "column builds", builds(figures));
  }

  private static List<String> row(String label, String time, List<Estimate> ratios) {
    return Stream.of(Stream.of(label, time), ratios.stream().map(Estimate::asRatio), Stream.of(""))
        .flatMap(cells -> cells)
        .limit(6)
        .toList();
  }

  private static Table builds(Figures figures) {
    Table table = new Table("Time to build, for a row", "`IntLane.of`", "`RangeBitmap`");
    for (Columns.Size size : SIZES.stream().filter(each -> each.rows() == BUILT_ROWS).toList()) {
      table.add(
          size.bits() + " bits",
          figures
              .time(size.subject(), Columns.Work.BUILD, "maskfuseBuild")
              .per(BUILT_ROWS)
              .asTime(),
          figures
              .time(size.subject(), Columns.Work.BUILD, "rangeBitmapBuild")
              .per(BUILT_ROWS)
              .asTime());
    }
    return table;
  }
}
