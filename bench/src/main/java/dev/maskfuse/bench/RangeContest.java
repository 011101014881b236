package dev.maskfuse.bench;

import java.util.Random;
import java.util.function.IntToLongFunction;
import org.openjdk.jmh.annotations.Param;

/** Counts the members of a half-full random plane in many ranges of one width. */
public abstract class RangeContest extends Contest {
  /** Ranges in one operation. They start at random rows, unless they cover the plane. */
  static final int RANGES = 256;

  /** The plane's length. */
  @Param({"4096", "65536", "1048576"})
  public int rows;

  /** Tiny is 40 rows. Wide leaves out 1% of the rows, so that neither end is aligned. */
  @Param({"tiny", "quarter", "wide", "whole"})
  public String range = "";

  long[] words = {};
  int[] starts = {};
  int width;

  @Override
  void prepare() {
    Random random = new Random(1);
    words = random.longs(rows / 64).toArray();
    width =
        switch (range) {
          case "tiny" -> 40;
          case "quarter" -> rows / 4;
          case "wide" -> rows - rows / 100;
          default -> rows;
        };
    starts = random.ints(RANGES, 0, rows - width + 1).toArray();
  }

  final long overRanges(IntToLongFunction countFrom) {
    long sum = 0;
    for (int start : starts) {
      sum += countFrom.applyAsLong(start);
    }
    return sum;
  }
}
