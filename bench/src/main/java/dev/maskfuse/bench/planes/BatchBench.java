package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.bench.harness.Contestant;
import dev.maskfuse.bench.harness.Figures;
import dev.maskfuse.bench.harness.SingleSubject;
import dev.maskfuse.bench.harness.Table;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.roaringbitmap.RelativeRangeConsumer;
import org.roaringbitmap.RoaringBitmap;

/** Lists the live rows of each unaligned 5,000-row batch of four million, into one array. */
public final class BatchBench implements SingleSubject<BatchBench.Deleted> {
  private static final int BATCH = 5_000;
  private static final int FIRST = 37;
  private static final int BATCHES = 800;
  private static final int ROWS = FIRST + BATCHES * BATCH;

  /** The share of rows that are deleted, at random. */
  enum Deleted {
    NONE(0),
    FEW(6),
    HALF(50),
    ALL(100);

    final int percent;

    Deleted(int percent) {
      this.percent = percent;
    }

    RoaringBitmap rows() {
      Random random = new Random(1);
      RoaringBitmap rows =
          RoaringBitmap.bitmapOf(
              IntStream.range(0, ROWS).filter(row -> random.nextInt(100) < percent).toArray());
      rows.runOptimize();
      return rows;
    }
  }

  @MaskProgram
  static int liveOffsets(Plane deleted, long lo, long hi, int[] offsets) {
    return range(lo, hi).andNot(deleted).offsetsInto(lo, offsets);
  }

  @Override
  public List<Contestant<String, Deleted>> contestants(String subject) {
    int[] offsets = new int[BATCH];
    Absent absent = new Absent(offsets);
    return List.of(
        reader(
            "maskfuse",
            offsets,
            bitmap -> {
              Plane deleted = Plane.of(bitmap, ROWS);
              return lo -> BatchBenchKernels.liveOffsets(deleted, lo, lo + BATCH, offsets);
            }),
        reader(
            "roaring",
            offsets,
            bitmap ->
                lo -> {
                  absent.size = 0;
                  bitmap.forAllInRange(lo, BATCH, absent);
                  return absent.size;
                }));
  }

  /** Takes a way to write the offsets of the batch that starts at a row, and count them. */
  private static Contestant<String, Deleted> reader(
      String name, int[] offsets, Function<RoaringBitmap, IntUnaryOperator> open) {
    List<Deleted> works = List.of(Deleted.values());
    return Contestant.of(
        name,
        works,
        subject -> {
          List<IntUnaryOperator> readers = works.stream().map(Deleted::rows).map(open).toList();
          return deleted -> overBatches(readers.get(works.indexOf(deleted)), offsets);
        });
  }

  private static long overBatches(IntUnaryOperator select, int[] offsets) {
    long digest = 0;
    for (int lo = FIRST; lo < ROWS; lo += BATCH) {
      int size = select.applyAsInt(lo);
      digest = 31 * digest + (size == 0 ? 0 : size + offsets[size / 2] + offsets[size - 1]);
    }
    return digest;
  }

  @Override
  public Map<String, Table> tables(Figures figures) {
    Table table = Table.ofWorks();
    for (Deleted deleted : Deleted.values()) {
      table.addWork(
          "Live offsets of 5,000 rows, " + deleted.percent + "% deleted",
          figures.time(SUBJECT, deleted, "maskfuse").per(BATCHES),
          "Roaring's `forAllInRange`",
          figures.speedUp(SUBJECT, deleted, "maskfuse", "roaring"));
    }
    return Map.of("other work", table);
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
