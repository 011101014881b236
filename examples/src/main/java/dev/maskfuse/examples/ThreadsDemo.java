package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.FragmentLengths;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.parallel.Parallel;
import dev.maskfuse.runtime.parallel.SelectedFragments;
import java.io.PrintStream;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** Runs kernels and direct calls on several threads, over extents and over fragments. */
public final class ThreadsDemo {
  private static final int REGIONS = 4;
  private static final int SPAN = 1 << 18;

  private final int length;
  private final Plane open;
  private final Plane deleted;
  private final DoubleLane price;
  private final IntLane region;

  private ThreadsDemo(int length) {
    Random random = new Random(1);
    this.length = length;
    open = RandomRows.plane(length, 0.3, random);
    deleted = RandomRows.plane(length, 0.06, random);
    price = DoubleLane.wrap(random.doubles(length, 1, 500).toArray());
    region = IntLane.wrap(random.ints(length, 0, REGIONS).toArray());
  }

  @MaskProgram
  static double value(Plane open, Plane deleted, DoubleLane price, long lo, long hi) {
    return range(lo, hi).and(open).andNot(deleted).sum(price);
  }

  @MaskProgram
  static void byRegion(Plane open, Plane deleted, IntLane region, long lo, long hi, long[] counts) {
    range(lo, hi).and(open).andNot(deleted).countBy(region, counts);
  }

  @MaskProgram
  static long liveIn(Plane selected, Plane deleted) {
    return where(selected).andNot(deleted).count();
  }

  /** Takes no arguments. */
  public static void main(String[] args) {
    run(System.out, 4_000_000);
  }

  static void run(PrintStream out, int length) {
    ExecutorService pool = Executors.newFixedThreadPool(3);
    try {
      Parallel parallel = Parallel.on(pool, 4);
      new ThreadsDemo(length).showExtents(parallel, out);
      showFragments(parallel, out);
    } finally {
      pool.shutdown();
    }
  }

  private void showExtents(Parallel parallel, PrintStream out) {
    long count =
        parallel.count(length, (lo, hi) -> OrdersKernels.openInWindow(open, deleted, lo, hi));
    double value =
        parallel.sumDouble(
            length, (lo, hi) -> ThreadsDemoKernels.value(open, deleted, price, lo, hi));
    long[] counts = new long[REGIONS];
    parallel.countBy(
        length,
        counts,
        (lo, hi, part) -> ThreadsDemoKernels.byRegion(open, deleted, region, lo, hi, part));

    long directCount =
        parallel.count(length, (lo, hi) -> Orders.openInWindow(open, deleted, lo, hi));
    double directValue =
        parallel.sumDouble(length, (lo, hi) -> value(open, deleted, price, lo, hi));
    long[] directCounts = new long[REGIONS];
    parallel.countBy(
        length, directCounts, (lo, hi, part) -> byRegion(open, deleted, region, lo, hi, part));

    long[] rowAtATime = new long[REGIONS];
    LongStream.range(0, length).filter(this::isLive).forEach(row -> rowAtATime[region.get(row)]++);
    Agreement.of("count", LongStream.of(rowAtATime).sum(), count, directCount);
    Agreement.of("countBy", rowAtATime, counts, directCounts);
    Agreement.of("sum", sumInOrder(0, length, SPAN), value, directValue);
    Agreement.check(
        "sum on one thread", value, ThreadsDemoKernels.value(open, deleted, price, 0, length));
    out.printf("%s open orders, worth %s%nBy region: %s%n", count, value, Arrays.toString(counts));
  }

  private boolean isLive(long row) {
    return open.contains(row) && !deleted.contains(row);
  }

  /** Adds in the documented order: rows within words, words within spans, and then spans. */
  private double sumInOrder(long lo, long hi, int step) {
    double sum = 0;
    for (long row = lo; row < hi; row += step) {
      if (step > 1) {
        sum += sumInOrder(row, Math.min(hi, row + step), step == SPAN ? 64 : 1);
      } else if (isLive(row)) {
        sum += price.get(row);
      }
    }
    return sum;
  }

  private static void showFragments(Parallel parallel, PrintStream out) {
    Random random = new Random(2);
    Plane[] deletions =
        IntStream.range(0, 8)
            .mapToObj(i -> RandomRows.plane(50_000 + i, 0.06, random))
            .toArray(Plane[]::new);
    RowAddressMap selection = new RowAddressMap();
    selection.insertFragment(0);
    selection.insertRun(3, 1_000, 40_000);
    selection.insertFragment(7);

    FragmentLengths lengths = fragment -> deletions[(int) fragment].length();
    SelectedFragments fragments = parallel.over(selection, lengths);
    long live =
        fragments.count(
            (fragment, rows) -> ThreadsDemoKernels.liveIn(rows, deletions[(int) fragment]));

    long direct = fragments.count((fragment, rows) -> liveIn(rows, deletions[(int) fragment]));
    long rowAtATime = 0;
    for (int fragment = 0; fragment < deletions.length; fragment++) {
      for (long row = 0; row < lengths.length(fragment); row++) {
        if (selection.contains(RowAddress.of(fragment, row))
            && !deletions[fragment].contains(row)) {
          rowAtATime++;
        }
      }
    }
    out.printf(
        "%s live rows in the selected fragments%n",
        Agreement.of("fragments", rowAtATime, live, direct));
  }
}
