package dev.maskfuse.bench;

import dev.maskfuse.dsl.ir.Query;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** Counts the rows that two planes share, or asks whether there is one. */
public class PairBench extends MixContest {
  /** The terminal. */
  @Param({"count", "any"})
  public String terminal = "";

  private long over(Query count, Query any) {
    return overQueries(terminal.equals("count") ? count : any);
  }

  @Benchmark
  public long maskfuse() {
    return over(
        (at, lo, hi) -> MixQueriesKernels.both(planes[at[0]], planes[at[1]]),
        (at, lo, hi) -> MixQueriesKernels.meet(planes[at[0]], planes[at[1]]) ? 1 : 0);
  }

  @Benchmark
  public long roaring() {
    return over(
        (at, lo, hi) -> RoaringBitmap.andCardinality(bitmaps[at[0]], bitmaps[at[1]]),
        (at, lo, hi) -> RoaringBitmap.intersects(bitmaps[at[0]], bitmaps[at[1]]) ? 1 : 0);
  }

  @Benchmark
  public long ewah() {
    return over(
        (at, lo, hi) -> ewahs[at[0]].andCardinality(ewahs[at[1]]),
        (at, lo, hi) -> ewahs[at[0]].intersects(ewahs[at[1]]) ? 1 : 0);
  }
}
