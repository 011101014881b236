package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;

/** Reads a table in batches that skip its deleted rows. */
public final class BatchDemo {
  private static final int ROWS = 1_003_000;
  private static final int BATCH = 5_000;

  private BatchDemo() {}

  /** Writes the batch's live rows as offsets from {@code lo}, and returns how many there are. */
  @MaskProgram
  public static int liveOffsets(Plane deleted, long lo, long hi, int[] out) {
    return range(lo, hi).andNot(deleted).offsetsInto(lo, out);
  }

  @MaskProgram
  static void liveRuns(Plane deleted, long lo, long hi, RunConsumer action) {
    range(lo, hi).andNot(deleted).forEachRun(action);
  }

  @MaskProgram
  static void liveRows(Plane deleted, long lo, long hi, LongConsumer action) {
    range(lo, hi).andNot(deleted).forEachRow(action);
  }

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out);
  }

  static void run(PrintStream out) {
    Plane deleted = RandomRows.plane(ROWS, 0.06, new Random(1));
    int[] selection = new int[BATCH];
    long live = 0;
    int batches = 0;
    for (long lo = 0; lo < ROWS; lo += BATCH) {
      long hi = Math.min(ROWS, lo + BATCH);
      int selected = BatchDemoKernels.liveOffsets(deleted, lo, hi, selection);
      check(deleted, lo, hi, Arrays.copyOf(selection, selected));
      live += selected;
      batches++;
    }
    out.printf("Read %s of %s rows in %s batches.%n", live, ROWS, batches);
    BatchDemoKernels.liveRuns(
        deleted, 0, 60, (start, end) -> out.printf("Live: [%s, %s)%n", start, end));
  }

  private static void check(Plane deleted, long lo, long hi, int[] compiled) {
    long[] rows = LongStream.range(lo, hi).filter(row -> !deleted.contains(row)).toArray();
    int[] direct = new int[BATCH];
    Agreement.of(
        "offsetsInto",
        LongStream.of(rows).mapToInt(row -> (int) (row - lo)).toArray(),
        compiled,
        Arrays.copyOf(direct, liveOffsets(deleted, lo, hi, direct)));
    Agreement.of(
        "forEachRow",
        rows,
        collect(to -> BatchDemoKernels.liveRows(deleted, lo, hi, to)),
        collect(to -> liveRows(deleted, lo, hi, to)));
    LongPredicate live = row -> Arrays.binarySearch(rows, row) >= 0;
    Agreement.of(
        "forEachRun",
        LongStream.rangeClosed(lo, hi)
            .filter(row -> live.test(row) != live.test(row - 1))
            .toArray(),
        collect(
            to ->
                BatchDemoKernels.liveRuns(deleted, lo, hi, (start, end) -> to.add(start).add(end))),
        collect(to -> liveRuns(deleted, lo, hi, (start, end) -> to.add(start).add(end))));
  }

  private static long[] collect(Consumer<LongStream.Builder> source) {
    LongStream.Builder values = LongStream.builder();
    source.accept(values);
    return values.build().toArray();
  }
}
