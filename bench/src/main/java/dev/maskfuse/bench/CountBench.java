package dev.maskfuse.bench;

import com.googlecode.javaewah.EWAHCompressedBitmap;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/**
 * Counts {@code (a | b) & ~c}, {@code ((a & b) | c) & ~d}, or {@code ((a & b) | (c & d) | (e & ~f))
 * & ~(g ^ h)}.
 */
public class CountBench extends MixContest {
  /** How many planes the expression has. */
  @Param({"3", "4", "8"})
  public int planeCount;

  /** Whether all the rows are counted, or those of a range. */
  @Param({"all", "range"})
  public String rows = "";

  private boolean ranged;

  @Override
  void prepare() throws IOException {
    super.prepare();
    ranged = rows.equals("range");
  }

  @Benchmark
  public long maskfuse() {
    return overQueries(
        (at, lo, hi) ->
            ranged
                ? MixQueriesKernels.countIn(planeCount, planes, at, lo, hi)
                : MixQueriesKernels.count(planeCount, planes, at));
  }

  /**
   * Cuts the operands to the range first, updates one bitmap in place, and only counts the last
   * step.
   */
  @Benchmark
  public long roaringInPlace() {
    RoaringBitmap[] r = bitmaps;
    return overQueries(
        (at, lo, hi) -> {
          RoaringBitmap a = cut(r[at[0]], lo, hi);
          if (planeCount == 3) {
            return RoaringBitmap.andNotCardinality(
                RoaringBitmap.or(a, cut(r[at[1]], lo, hi)), r[at[2]]);
          }
          RoaringBitmap some = RoaringBitmap.and(a, r[at[1]]);
          if (planeCount == 4) {
            some.or(cut(r[at[2]], lo, hi));
            return RoaringBitmap.andNotCardinality(some, r[at[3]]);
          }
          some.or(RoaringBitmap.and(cut(r[at[2]], lo, hi), r[at[3]]));
          some.or(RoaringBitmap.andNot(cut(r[at[4]], lo, hi), r[at[5]]));
          return RoaringBitmap.andNotCardinality(some, RoaringBitmap.xor(r[at[6]], r[at[7]]));
        });
  }

  private RoaringBitmap cut(RoaringBitmap bitmap, long lo, long hi) {
    return ranged ? bitmap.selectRange(lo, hi) : bitmap;
  }

  /** Adds and subtracts the counts of intersections, so that it copies as little as it can. */
  @Benchmark
  public long roaringSplit() {
    RoaringBitmap[] r = bitmaps;
    return overQueries(
        (at, lo, hi) -> {
          RoaringBitmap both = RoaringBitmap.and(r[at[0]], r[at[1]]);
          RoaringBitmap c = r[at[2]];
          if (planeCount == 3) {
            return without(r[at[0]], c, lo, hi)
                + without(r[at[1]], c, lo, hi)
                - without(both, c, lo, hi);
          }
          if (planeCount == 4) {
            both.andNot(c);
            return without(c, r[at[3]], lo, hi) + without(both, r[at[3]], lo, hi);
          }
          RoaringBitmap some = RoaringBitmap.andNot(r[at[4]], r[at[5]]);
          some.or(both);
          some.or(RoaringBitmap.and(c, r[at[3]]));
          RoaringBitmap inG = RoaringBitmap.and(some, r[at[6]]);
          return without(some, r[at[7]], lo, hi)
              + count(inG, lo, hi)
              - 2 * without(inG, r[at[7]], lo, hi);
        });
  }

  private long count(RoaringBitmap bitmap, long lo, long hi) {
    return ranged ? bitmap.rangeCardinality(lo, hi) : bitmap.getLongCardinality();
  }

  private long without(RoaringBitmap kept, RoaringBitmap dropped, long lo, long hi) {
    if (kept.isEmpty()) {
      return 0;
    }
    return ranged
        ? count(kept, lo, hi) - count(RoaringBitmap.and(kept, dropped), lo, hi)
        : RoaringBitmap.andNotCardinality(kept, dropped);
  }

  @Benchmark
  public long ewah() {
    EWAHCompressedBitmap[] e = ewahs;
    return overQueries(
        (at, lo, hi) -> {
          EWAHCompressedBitmap some =
              planeCount == 3 ? e[at[0]].or(e[at[1]]) : e[at[0]].and(e[at[1]]);
          if (planeCount > 3) {
            some =
                planeCount == 4
                    ? some.or(e[at[2]])
                    : some.or(e[at[2]].and(e[at[3]])).or(e[at[4]].andNot(e[at[5]]));
          }
          if (ranged) {
            EWAHCompressedBitmap window = new EWAHCompressedBitmap();
            window.setSizeInBits((int) lo, false);
            window.setSizeInBits((int) hi, true);
            some = some.and(window);
          }
          return some.andNotCardinality(
              planeCount == 8 ? e[at[6]].xor(e[at[7]]) : e[at[planeCount - 1]]);
        });
  }
}
