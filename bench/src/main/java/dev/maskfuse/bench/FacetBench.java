package dev.maskfuse.bench;

import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.RoaringBitmap;

/** Counts every bitmap of an index under each of 32 filters {@code (a | b) & ~c} of its bitmaps. */
public class FacetBench extends IndexContest {
  private static final int FILTERS = 32;

  private int[] operands = {};
  private long[] counts = {};

  private interface Counter {
    void count(int a, int b, int c);
  }

  @Override
  void prepare() throws IOException {
    super.prepare();
    operands = new Random(1).ints(3 * FILTERS, 0, planes.length).toArray();
    counts = new long[planes.length];
  }

  private long overFilters(Counter counter) {
    long digest = 0;
    for (int i = 0; i < operands.length; i += 3) {
      counter.count(operands[i], operands[i + 1], operands[i + 2]);
      digest = 31 * digest + Arrays.hashCode(counts);
    }
    return digest;
  }

  @Benchmark
  public long maskfuse() {
    return overFilters(
        (a, b, c) -> PlaneQueriesKernels.facets(planes[a], planes[b], planes[c], planes, counts));
  }

  @Benchmark
  public long maskfuseDirect() {
    return overFilters(
        (a, b, c) -> PlaneQueries.facets(planes[a], planes[b], planes[c], planes, counts));
  }

  /** Materialises each filter once. */
  @Benchmark
  public long roaring() {
    return overFilters(
        (a, b, c) -> {
          RoaringBitmap filter = RoaringBitmap.or(bitmaps[a], bitmaps[b]);
          filter.andNot(bitmaps[c]);
          for (int i = 0; i < bitmaps.length; i++) {
            counts[i] = RoaringBitmap.andCardinality(filter, bitmaps[i]);
          }
        });
  }
}
