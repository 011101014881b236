package dev.maskfuse.bench;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.format.DeletionVectorFormat;
import dev.maskfuse.runtime.format.LanceFormat;
import dev.maskfuse.runtime.parallel.Parallel;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ForkJoinPool;
import java.util.function.LongFunction;
import java.util.function.LongSupplier;
import java.util.stream.LongStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/** Does many small things, and ten times as many, to show how the cost grows. */
public class GrowthBench extends Contest {
  /** What is done {@link #size} times, or over so many parts. */
  @Param({
    "insertRows",
    "insertRuns",
    "orRanges",
    "keepRange",
    "remove",
    "lance",
    "deletionVector",
    "countBy"
  })
  public String work = "";

  /** The number of calls, ranges or fragments; for {@code keepRange}, thousands of rows. */
  @Param({"4000", "40000"})
  public int size;

  private LongSupplier job = () -> 0;

  @Override
  void prepare() {
    RowAddressMap fragments =
        RowAddressMap.of(LongStream.range(0, size).map(f -> RowAddress.of(f, 0)).toArray());
    job =
        switch (work) {
          case "insertRows" -> insertAll(RowAddressMap::of);
          case "insertRuns" -> insertAll(GrowthBench::run);
          case "orRanges" ->
              () -> anyOf(places().mapToObj(at -> range(at, at + 100)).toList()).count();
          case "keepRange" -> keepRange();
          case "remove" -> this::remove;
          case "lance" -> () -> LanceFormat.write(fragments).length;
          case "deletionVector" -> () -> DeletionVectorFormat.write(fragments).length;
          case "countBy" -> () -> countBy(fragments);
          default -> throw new IllegalArgumentException(work);
        };
  }

  @Benchmark
  public long maskfuse() {
    return job.getAsLong();
  }

  /** Returns rows that are 1,000 apart, out of order. */
  private LongStream places() {
    return LongStream.range(0, size).map(i -> i * 7_919 % size * 1_000);
  }

  private static RowAddressMap run(long start) {
    RowAddressMap run = new RowAddressMap();
    run.insertRun(0, start, start + 100);
    return run;
  }

  private LongSupplier insertAll(LongFunction<RowAddressMap> piece) {
    List<RowAddressMap> pieces = places().mapToObj(piece).toList();
    return () -> {
      RowAddressMap all = new RowAddressMap();
      pieces.forEach(all::insertAll);
      return all.count().orElseThrow();
    };
  }

  private LongSupplier keepRange() {
    Plane plane = Plane.of(new Random(1).longs(size * 1_000L / 64).toArray(), size * 1_000L);
    long row = where(Plane.full(plane.length())).andNot(plane).keep().select(size);
    return () -> where(plane).or(range(row, row + 1)).keep().count();
  }

  private long remove() {
    RowAddressMap map = new RowAddressMap();
    map.insertRange(0, (long) size << 32);
    LongStream.range(0, size).forEach(fragment -> map.remove(RowAddress.of(fragment, 7)));
    return map.count().orElseThrow();
  }

  private long countBy(RowAddressMap fragments) {
    long[] counts = new long[size];
    Parallel.on(ForkJoinPool.commonPool(), 2)
        .over(fragments, fragment -> 1)
        .countBy(
            counts, (fragment, selected, totals) -> totals[(int) fragment] += selected.count());
    return LongStream.of(counts).sum();
  }
}
