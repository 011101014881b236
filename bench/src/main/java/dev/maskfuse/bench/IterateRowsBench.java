package dev.maskfuse.bench;

import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import java.util.Random;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RoaringBitmap;

/** Sums the rows of a Partial selection, drawn at random from a million. */
public class IterateRowsBench extends Contest {
  /** The share of rows that is selected: array containers, and then bitmap containers. */
  @Param({"1", "50"})
  public int percent;

  private final RowAddressMap map = new RowAddressMap();
  private RoaringBitmap bitmap = new RoaringBitmap();

  @Override
  void prepare() {
    Random random = new Random(1);
    bitmap =
        RoaringBitmap.bitmapOf(
            IntStream.range(0, 1_000_000).filter(row -> random.nextInt(100) < percent).toArray());
    map.put(0, RowSelection.of(bitmap));
  }

  @Benchmark
  public long maskfuse() {
    long[] sum = {0};
    map.forEachAddress(address -> sum[0] += address);
    return sum[0];
  }

  @Benchmark
  public long roaring() {
    long[] sum = {0};
    bitmap.forEach((int row) -> sum[0] += Integer.toUnsignedLong(row));
    return sum[0];
  }
}
