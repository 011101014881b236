package dev.maskfuse.bench;

import dev.maskfuse.examples.IndexQueriesKernels;
import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;

/** A range of wrapped words, against writing the range down first. */
@OperationsPerInvocation(RangeContest.RANGES)
public class WrappedRangeBench extends RangeContest {
  private Plane plane = Plane.empty(0);
  private long[] scratch = {};

  @Override
  void prepare() {
    super.prepare();
    plane = Plane.wrap(words, rows);
    scratch = new long[words.length];
  }

  @Benchmark
  public long maskfuse() {
    return overRanges(lo -> IndexQueriesKernels.inRange(plane, lo, lo + width));
  }

  /** Writes the range into reused scratch, then ANDs and counts in one pass over all words. */
  @Benchmark
  public long scratch() {
    return overRanges(
        lo -> {
          int hi = lo + width;
          int first = lo / 64;
          int end = (hi + 63) / 64;
          Arrays.fill(scratch, 0, first, 0);
          Arrays.fill(scratch, first, end, -1L);
          Arrays.fill(scratch, end, scratch.length, 0);
          scratch[first] &= -1L << lo;
          scratch[end - 1] &= -1L >>> -hi;
          int count = 0;
          for (int i = 0; i < words.length; i++) {
            count += Long.bitCount(scratch[i] & words[i]);
          }
          return count;
        });
  }
}
