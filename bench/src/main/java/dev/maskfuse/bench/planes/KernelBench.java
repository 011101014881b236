package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Estimate;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.bench.harness.WarmUp;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;

/**
 * Counts on resident planes, by how often a shape recurs: four shapes as annotated kernels and as
 * masks built at run time, and shapes that a warm JVM has never seen.
 */
public final class KernelBench implements IndexContest<KernelBench.Queries, KernelBench.Work> {
  private static final int EACH_SHAPE = 16;
  private static final int WARM_SHAPES = 64;
  private static final int NEW_SHAPES = 256;

  enum Work {
    FIXED,
    ONCE
  }

  /** No filter in {@code once} has the shape of another, or of one in {@code warm}. */
  record Queries(Index index, List<Filter> fixed, List<Filter> warm, List<Filter> once)
      implements Serializable {}

  @Override
  public Queries load(String subject) throws IOException {
    return queries(Index.read(subject));
  }

  static Queries queries(Index index) {
    FilterDraw draw = new FilterDraw(index, 2);
    List<Filter> fixed = new ArrayList<>();
    FixedShapes.SHAPES.forEach(shape -> fixed.addAll(draw.of(shape, EACH_SHAPE)));
    Collections.shuffle(fixed, new Random(2));
    List<Filter> distinct = draw.ofDistinctShapes(WARM_SHAPES + NEW_SHAPES);
    return new Queries(
        index,
        fixed,
        List.copyOf(distinct.subList(0, WARM_SHAPES)),
        List.copyOf(distinct.subList(WARM_SHAPES, distinct.size())));
  }

  @Override
  public List<Contestant<Queries, Work>> contestants(Queries queries) {
    Supplier<Engine> masks = () -> new MaskEngine(queries.index.resident());
    Supplier<Engine> roaring = () -> RoaringEngine.onHeap(queries.index);
    return List.of(
        Contestant.of("kernel", List.of(Work.FIXED), KernelBench::kernels),
        Contestant.of(
            "maskfuse", List.of(Work.FIXED), data -> counts(masks.get()::count, data.fixed)),
        Contestant.of(
            "roaring",
            List.of(Work.FIXED),
            data -> counts(RoaringEngine.onHeap(data.index)::countAsWritten, data.fixed)),
        once("maskfuseOnce", masks),
        once("roaringOnce", roaring));
  }

  private static Worker<Work> kernels(Queries queries) {
    Plane[] planes = queries.index.resident();
    LongSupplier[] calls =
        queries.fixed.stream()
            .map(filter -> FixedShapes.bind(filter, planes))
            .toArray(LongSupplier[]::new);
    return work -> {
      long digest = 0;
      for (LongSupplier call : calls) {
        digest = 31 * digest + call.getAsLong();
      }
      return digest;
    };
  }

  private static Worker<Work> counts(ToLongFunction<Filter> count, List<Filter> filters) {
    Filter[] all = filters.toArray(Filter[]::new);
    return work -> Engine.fold(all, count);
  }

  private static Contestant<Queries, Work> once(String name, Supplier<Engine> engines) {
    List<Work> works = List.of(Work.ONCE);
    return Contestant.<Queries, Work>of(
            name,
            works,
            queries -> {
              Engine engine = engines.get();
              WarmUp.untilCompiled(
                  counts(engine::count, queries.warm),
                  works,
                  WarmUp.LIMIT_SECONDS,
                  name.startsWith("maskfuse"));
              return counts(engine::count, queries.once);
            })
        .onFirstCall();
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = IndexContest.tableByIndex("Speed-up of a count");
    BiConsumer<String, Function<String, Estimate>> add =
        (label, ratio) -> table.add(IndexContest.row(label, ratio, Estimate::asRatio));
    add.accept(
        "Four shapes, as annotated kernels",
        index -> figures.speedUp(index, Work.FIXED, "kernel", "roaring"));
    add.accept(
        "The same built at run time, against those kernels",
        index -> figures.speedUp(index, Work.FIXED, "maskfuse", "kernel"));
    add.accept(
        "New shapes, each asked once",
        index -> figures.speedUp(index, Work.ONCE, "maskfuseOnce", "roaringOnce"));
    table.add(
        IndexContest.row(
            "Our time for one new shape",
            index -> figures.time(index, Work.ONCE, "maskfuseOnce").per(NEW_SHAPES),
            Estimate::asTime));
    Table headline = FilterReport.headlineTable();
    headline.add(
        FilterReport.headlineRow(
            "Annotated methods on resident planes, against RoaringBitmap",
            IndexContest.onEachIndex(
                index -> figures.speedUp(index, Work.FIXED, "kernel", "roaring"))));
    headline.add(
        FilterReport.headlineRow(
            "Filters of a new shape, asked once, against RoaringBitmap",
            IndexContest.onEachIndex(
                index -> figures.speedUp(index, Work.ONCE, "maskfuseOnce", "roaringOnce"))));
    return Map.of("shapes", table, "headline", headline);
  }
}
