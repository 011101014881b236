package dev.maskfuse.bench;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RangeBitmap;
import org.roaringbitmap.RoaringBitmap;

/** Counts {@code x > t} within a plane of a random half of 2<sup>20</sup> rows. */
public class CompareBench extends Contest {
  /** Rows in a thousand that pass the comparison. */
  @Param({"1", "50", "500", "990"})
  public int perMille;

  private final int[] values = values();
  private final long[] words = new Random(2).longs(LaneQueries.ROWS / 64).toArray();
  private final IntLane lane = IntLane.wrap(values);
  private final Plane plane = Plane.of(words, LaneQueries.ROWS);
  private final RoaringBitmap bitmap = BitSetUtil.bitmapOf(words);
  private final RangeBitmap index = index(values);
  private int limit;

  static int[] values() {
    return new Random(1).ints(LaneQueries.ROWS, 0, 1_000_000).toArray();
  }

  static RangeBitmap index(int[] values) {
    RangeBitmap.Appender appender = RangeBitmap.appender(999_999);
    for (int value : values) {
      appender.add(value);
    }
    return appender.build();
  }

  @Override
  void prepare() {
    limit = 999_999 - 1_000 * perMille;
  }

  @Benchmark
  public long maskfuse() {
    return LaneQueriesKernels.aboveIn(plane, lane, limit);
  }

  @Benchmark
  @Fork(jvmArgsPrepend = VECTOR)
  public long maskfuseVector() {
    return maskfuse();
  }

  @Benchmark
  public long obviousLoop() {
    long count = 0;
    for (int row = 0; row < values.length; row++) {
      if (values[row] > limit && (words[row >>> 6] >>> row & 1) != 0) {
        count++;
      }
    }
    return count;
  }

  /** Uses an index that was built beforehand; see {@link RangeBitmapBuildBench}. */
  @Benchmark
  public long rangeBitmap() {
    return index.gtCardinality(limit, bitmap);
  }
}
