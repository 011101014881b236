package dev.maskfuse.bench;

import dev.maskfuse.runtime.Plane;
import java.util.Random;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;

/**
 * The run-end kernels, beside word-at-a-time loops on packed bits that write into reused arrays.
 */
public class RunEndKernelBench extends RunEndContest {
  /** The filter keeps a random half of the rows. */
  @Param({"filter", "invert", "trueCount"})
  public String work = "";

  private long[] keepWords = {};
  private Plane keep = Plane.empty(0);
  private long[] out = {};

  @Override
  void prepare() {
    super.prepare();
    keepWords = new Random(2).longs(words.length).toArray();
    keep = Plane.of(keepWords, ROWS);
    out = new long[words.length];
  }

  @Benchmark
  public Object maskfuse() {
    return switch (work) {
      case "filter" -> lane.filter(keep);
      case "invert" -> lane.invert();
      default -> lane.trueCount();
    };
  }

  @Benchmark
  public Object packed() {
    return switch (work) {
      case "filter" -> filter();
      case "invert" -> invert();
      default -> trueCount();
    };
  }

  private long[] invert() {
    for (int i = 0; i < words.length; i++) {
      out[i] = ~words[i];
    }
    return out;
  }

  private long trueCount() {
    int count = 0;
    for (long word : words) {
      count += Long.bitCount(word);
    }
    return count;
  }

  /** Uniform words need only a count, and a mixed word one step for each of its runs. */
  private long[] filter() {
    long pending = 0;
    int position = 0;
    for (int i = 0; i < words.length; i++) {
      long mask = keepWords[i];
      int kept = Long.bitCount(mask);
      long bits = words[i] == 0 ? 0 : words[i] == -1L ? lowBits(kept) : compress(words[i], mask);
      pending |= bits << position;
      if ((position & 63) + kept >= 64) {
        out[position >>> 6] = pending;
        pending = bits >>> 1 >>> ~position;
      }
      position += kept;
    }
    out[position >>> 6] = pending;
    return out;
  }

  private static long compress(long word, long mask) {
    long bits = 0;
    for (long edges = word ^ (word << 1); edges != 0; edges &= edges - 1) {
      bits ^= ~lowBits(Long.bitCount(mask & (Long.lowestOneBit(edges) - 1)));
    }
    return bits & lowBits(Long.bitCount(mask));
  }

  private static long lowBits(int count) {
    return count == 64 ? -1L : (1L << count) - 1;
  }
}
