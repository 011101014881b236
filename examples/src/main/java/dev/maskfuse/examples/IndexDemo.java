package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.roaringbitmap.RoaringBitmap;

/** Runs {@link IndexQueries} over each group of consecutive bitmaps in an index. */
public final class IndexDemo {
  private IndexDemo() {}

  /** Takes the path of a zip or a folder; see {@link BitmapIndex}. */
  public static void main(String[] args) {
    if (args.length != 1) {
      System.err.println(
          "Give the path of one bitmap index: a zip or a folder. Quote a path with spaces.");
      System.exit(2);
    }
    try {
      run(BitmapIndex.read(Path.of(args[0])), System.out, Duration.ofMillis(700));
    } catch (IOException e) {
      System.err.println(e.getMessage());
      System.exit(1);
    }
  }

  static void run(BitmapIndex index, PrintStream out, Duration budget) {
    Plane[] p = index.planes().toArray(Plane[]::new);
    RoaringBitmap[] r = index.bitmaps().toArray(RoaringBitmap[]::new);
    long lo = index.length() / 4;
    long hi = index.length() - lo;
    out.printf(
        "%s bitmaps of %s rows. Each answer is a sum over all groups.%n%n",
        p.length, index.length());

    Comparison table = new Comparison(out, budget);
    compare(
        table,
        "a in the middle half",
        p.length,
        i -> IndexQueriesKernels.inRange(p[i], lo, hi),
        i -> r[i].rangeCardinality(lo, hi));
    compare(
        table,
        "a & b & c",
        p.length - 2,
        i -> IndexQueriesKernels.threePlanes(p[i], p[i + 1], p[i + 2]),
        i -> RoaringBitmap.andCardinality(RoaringBitmap.and(r[i], r[i + 1]), r[i + 2]));
    compare(
        table,
        "((a & b) | c) & ~d",
        p.length - 3,
        i -> IndexQueriesKernels.fourPlanes(p[i], p[i + 1], p[i + 2], p[i + 3]),
        i -> {
          RoaringBitmap either = RoaringBitmap.and(r[i], r[i + 1]);
          either.or(r[i + 2]);
          return RoaringBitmap.andNotCardinality(either, r[i + 3]);
        });
  }

  private static void compare(
      Comparison table,
      String query,
      int groups,
      IntToLongFunction ours,
      IntToLongFunction theirs) {
    Supplier<Long> roaring = () -> IntStream.range(0, groups).mapToLong(theirs).sum();
    table.row(
        query, roaring.get(), () -> IntStream.range(0, groups).mapToLong(ours).sum(), roaring);
  }
}
