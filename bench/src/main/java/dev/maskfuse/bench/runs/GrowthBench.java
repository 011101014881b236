package dev.maskfuse.bench.runs;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.bench.harness.Growth;
import dev.maskfuse.bench.harness.Worker;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.format.DeletionVectorFormat;
import dev.maskfuse.runtime.format.LanceFormat;
import dev.maskfuse.runtime.parallel.Parallel;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.LongStream;

/** How the cost grows with the number of runs, ranges and fragments. */
public final class GrowthBench extends Growth<GrowthBench.Work> {
  enum Work {
    INSERT_ROWS("`insertAll` of one row, n times"),
    INSERT_RUNS("`insertAll` of one run, n times"),
    OR_RANGES("An OR of n ranges"),
    KEEP_RANGE("`keep` of one more row than a plane of 1,000 n"),
    REMOVE("`remove` from each of n whole fragments"),
    LANCE("Lance's bytes of n fragments"),
    DELETION_VECTOR("A deletion vector of n fragments"),
    COUNT_BY("`Parallel.countBy`, n groups in n fragments");

    final String label;

    Work(String label) {
      this.label = label;
    }
  }

  public GrowthBench() {
    super(List.of(Work.values()), work -> work.label);
  }

  @Override
  protected Worker<Work> worker(int size) {
    long[] places = LongStream.range(0, size).map(i -> i * 7_919 % size * 1_000).toArray();
    List<RowAddressMap> rows = LongStream.of(places).mapToObj(RowAddressMap::of).toList();
    List<RowAddressMap> runs = LongStream.of(places).mapToObj(GrowthBench::run).toList();
    Plane plane = Plane.of(new Random(1).longs(size * 1_000L / 64).toArray(), size * 1_000L);
    long absent = not(plane).keep().select(size);
    RowAddressMap fragments =
        RowAddressMap.of(LongStream.range(0, size).map(f -> RowAddress.of(f, 0)).toArray());
    return work ->
        switch (work) {
          case INSERT_ROWS -> insertAll(rows);
          case INSERT_RUNS -> insertAll(runs);
          case OR_RANGES ->
              anyOf(LongStream.of(places).mapToObj(at -> range(at, at + 100)).toList()).count();
          case KEEP_RANGE -> where(plane).or(range(absent, absent + 1)).keep().count();
          case REMOVE -> remove(size);
          case LANCE -> (long) LanceFormat.write(fragments).length;
          case DELETION_VECTOR -> (long) DeletionVectorFormat.write(fragments).length;
          case COUNT_BY -> countBy(fragments, size);
        };
  }

  private static RowAddressMap run(long start) {
    RowAddressMap run = new RowAddressMap();
    run.insertRun(0, start, start + 100);
    return run;
  }

  private static long insertAll(List<RowAddressMap> pieces) {
    RowAddressMap all = new RowAddressMap();
    pieces.forEach(all::insertAll);
    return all.count().orElseThrow();
  }

  private static long remove(int size) {
    RowAddressMap map = new RowAddressMap();
    map.insertRange(0, (long) size << 32);
    LongStream.range(0, size).forEach(fragment -> map.remove(RowAddress.of(fragment, 7)));
    return map.count().orElseThrow();
  }

  private static long countBy(RowAddressMap fragments, int size) {
    long[] counts = new long[size];
    Parallel.on(ForkJoinPool.commonPool(), 2)
        .over(fragments, fragment -> 1)
        .countBy(
            counts, (fragment, selected, totals) -> totals[(int) fragment] += selected.count());
    return LongStream.of(counts).sum();
  }
}
