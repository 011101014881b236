package dev.maskfuse.bench;

import dev.maskfuse.examples.BatchDemo;
import dev.maskfuse.examples.BatchDemoKernels;
import dev.maskfuse.runtime.Plane;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.roaringbitmap.RelativeRangeConsumer;
import org.roaringbitmap.RoaringBitmap;

/** Lists the live rows of each unaligned 5,000-row batch of four million, into one array. */
public class BatchBench extends Contest {
  private static final int BATCH = 5_000;
  private static final int FIRST = 37;
  private static final int ROWS = FIRST + 800 * BATCH;

  /** The share of rows that are deleted, at random. */
  @Param({"0", "6", "50", "100"})
  public int percentDeleted;

  private final RoaringBitmap bitmap = new RoaringBitmap();
  private final int[] offsets = new int[BATCH];
  private final Absent absent = new Absent(offsets);
  private Plane deleted = Plane.empty(0);

  @Override
  void prepare() {
    Random random = new Random(1);
    IntStream.range(0, ROWS)
        .filter(row -> random.nextInt(100) < percentDeleted)
        .forEach(bitmap::add);
    bitmap.runOptimize();
    deleted = Plane.of(bitmap, ROWS);
  }

  /** Wipes the array, so that no contestant is credited with another's offsets. */
  @Override
  Object comparable(Object digest) {
    List<Object> answer = List.of(digest, Arrays.hashCode(Arrays.copyOf(offsets, lastSize())));
    Arrays.fill(offsets, -1);
    return answer;
  }

  private int lastSize() {
    return BATCH - (int) bitmap.rangeCardinality(ROWS - BATCH, ROWS);
  }

  private long overBatches(IntUnaryOperator select) {
    long digest = 0;
    for (int lo = FIRST; lo < ROWS; lo += BATCH) {
      int size = select.applyAsInt(lo);
      digest = 31 * digest + (size == 0 ? 0 : size + offsets[size / 2]);
    }
    return digest;
  }

  @Benchmark
  public long maskfuse() {
    return overBatches(lo -> BatchDemoKernels.liveOffsets(deleted, lo, lo + BATCH, offsets));
  }

  @Benchmark
  public long maskfuseDirect() {
    return overBatches(lo -> BatchDemo.liveOffsets(deleted, lo, lo + BATCH, offsets));
  }

  /**
   * Stores every offset and advances past the live ones, so that it adds no branch to mispredict.
   */
  @Benchmark
  public long roaringContains() {
    return overBatches(
        lo -> {
          int size = 0;
          for (int offset = 0; offset < BATCH; offset++) {
            offsets[size] = offset;
            size += bitmap.contains(lo + offset) ? 0 : 1;
          }
          return size;
        });
  }

  @Benchmark
  public long roaringForAllInRange() {
    return overBatches(
        lo -> {
          absent.size = 0;
          bitmap.forAllInRange(lo, BATCH, absent);
          return absent.size;
        });
  }

  /** Collects the offsets that a bitmap lacks, a run at a time where it is offered one. */
  private static final class Absent implements RelativeRangeConsumer {
    private final int[] offsets;
    int size;

    Absent(int[] offsets) {
      this.offsets = offsets;
    }

    @Override
    public void acceptAbsent(int offset) {
      offsets[size++] = offset;
    }

    @Override
    public void acceptAllAbsent(int from, int to) {
      int shift = size - from;
      for (int offset = from; offset < to; offset++) {
        offsets[shift + offset] = offset;
      }
      size = shift + to;
    }

    @Override
    public void acceptPresent(int offset) {}

    @Override
    public void acceptAllPresent(int from, int to) {}
  }
}
