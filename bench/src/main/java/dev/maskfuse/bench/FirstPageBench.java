package dev.maskfuse.bench;

import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.BitSetUtil;

/** A page of planes that are each half full. Its cost should not follow the length. */
public class FirstPageBench extends PageContest {
  /** The length, which adds rows only after the page. */
  @Param({"1000000", "100000000"})
  public int rows;

  @Override
  void prepare() {
    use(
        IntStream.range(0, 3)
            .mapToObj(seed -> BitSetUtil.bitmapOf(new Random(seed).longs(rows / 64).toArray()))
            .toList(),
        rows);
  }
}
