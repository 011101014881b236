package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Chart;
import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.NativeLibrary;
import dev.maskfuse.bench.harness.Table;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** The filter suite: filters of many shapes, each built inside the timed call, on each storage. */
public final class FilterBench implements IndexContest<Workload, Terminal> {
  static final int FILTERS = 64;

  /** Matches the contestants of the quick form: resident planes, and RoaringBitmap. */
  public static final Pattern QUICK = Pattern.compile("maskfuse|roaring|roaringLeapfrog");

  @Override
  public Workload load(String subject) throws IOException {
    Index index = Index.read(subject);
    return new Workload(index, new FilterDraw(index, 1).ofDistinctShapes(FILTERS));
  }

  @Override
  public List<Contestant<Workload, Terminal>> contestants(Workload workload) {
    List<Contestant<Workload, Terminal>> all = new ArrayList<>();
    Index index = workload.index();
    all.add(engine("maskfuse", () -> new MaskEngine(index.resident())));
    all.add(engine("roaring", () -> RoaringEngine.onHeap(index)));

    all.add(engine("maskfuseWrapped", () -> new MaskEngine(index.wrapped())));
    all.add(pager("roaringLeapfrog", () -> new RoaringLeapfrog(index.bitmaps())));
    all.add(engine("maskfuseMapped", () -> new MaskEngine(index.wrapped(index.mapped()))));
    all.add(engine("roaringMapped", () -> RoaringEngine.mapped(index)));
    all.add(pager("roaringMappedLeapfrog", () -> new RoaringLeapfrog(index.mappedBitmaps())));
    all.add(engine("luceneIterators", () -> new LuceneIterators(index)));
    if (LuceneSets.fitsFlat(index)) {
      all.add(engine("luceneWords", () -> new LuceneWords(index)));
    }
    if (NativeLibrary.isWanted()) {
      all.add(
          Contestant.of(
              "c", Terminal.ALL, data -> CRoaring.askedAll(index, data.filters(), false)));
      all.add(
          Contestant.of(
              "cLeapfrog",
              Pager.TERMINALS,
              data -> CRoaring.askedAll(index, data.filters(), true)));
    }
    return all;
  }

  private static Contestant<Workload, Terminal> engine(String name, Callable<Engine> engine) {
    return Contestant.of(name, Terminal.ALL, data -> engine.call().askedAll(data.filters()));
  }

  private static Contestant<Workload, Terminal> pager(String name, Callable<Pager> pager) {
    return Contestant.of(name, Pager.TERMINALS, data -> pager.call().askedAll(data.filters()));
  }

  @Override
  public Map<String, Long> facts(Workload workload) {
    Index index = workload.index();
    List<Filter> filters = workload.filters();
    long[] answers =
        filters.stream().mapToLong(RoaringEngine.onHeap(index)::count).sorted().toArray();
    return Map.of(
        "rows", index.length(),
        "members", LongStream.of(index.counts()).sum() / index.bitmaps().size(),
        "notEmpty", LongStream.of(answers).filter(rows -> rows > 0).count(),
        "medianAnswer", answers[answers.length / 2],
        "repeating", filters.stream().filter(Filter::repeatsBitmap).count());
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    FilterReport report = new FilterReport(figures);
    return Map.of(
        "indexes", report.indexes(), "filters", report.filters(), "headline", report.headline());
  }

  @Override
  public Map<String, Chart> charts(Figures figures) {
    return Map.of("docs/speed.svg", new FilterReport(figures).chart());
  }
}
