package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import java.io.IOException;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.roaringbitmap.FastAggregation;
import org.roaringbitmap.RoaringBitmap;

/** Counts {@code a & b & c} on real indexes. */
public class ThreePlaneBench extends IndexContest {
  private long[] sizes = {};

  @Override
  void prepare() throws IOException {
    super.prepare();
    sizes = Stream.of(bitmaps).mapToLong(RoaringBitmap::getLongCardinality).toArray();
  }

  @Benchmark
  public long maskfuse() {
    return overGroups(
        3, i -> IndexQueriesKernels.threePlanes(planes[i], planes[i + 1], planes[i + 2]));
  }

  /** Intersects the two smallest, whose sizes are known beforehand, and only counts the last. */
  @Benchmark
  public long roaringSmallestFirst() {
    return overGroups(
        3,
        i -> {
          int largest = sizes[i] > sizes[i + 1] ? 0 : 1;
          largest = sizes[i + largest] > sizes[i + 2] ? largest : 2;
          RoaringBitmap both =
              RoaringBitmap.and(
                  bitmaps[largest == 0 ? i + 1 : i], bitmaps[largest == 2 ? i + 1 : i + 2]);
          return RoaringBitmap.andCardinality(both, bitmaps[i + largest]);
        });
  }

  @Benchmark
  public long roaringAggregation() {
    return overGroups(
        3, i -> FastAggregation.andCardinality(bitmaps[i], bitmaps[i + 1], bitmaps[i + 2]));
  }
}
