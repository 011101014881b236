package dev.maskfuse.testing;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeSet;

/** Random lengths, sets, ranges and numbers that favour the edges of blocks and of types. */
public final class Samples {
  public static final List<Long> LENGTHS =
      List.of(
          0L,
          1L,
          37L,
          63L,
          64L,
          65L,
          1_024L,
          1_317L,
          4_095L,
          4_096L,
          4_097L,
          12_288L,
          20_000L,
          65_535L,
          65_536L,
          65_537L,
          262_143L,
          262_144L,
          262_145L,
          600_001L,
          1L << 24,
          (1L << 24) + 1,
          (1L << 30) + 77,
          (1L << 32) - 1,
          1L << 32);

  public static final List<Long> INTEGERS =
      List.of(
          Long.MIN_VALUE,
          Long.MIN_VALUE + 1,
          Integer.MIN_VALUE - 1L,
          (long) Integer.MIN_VALUE,
          -1L,
          0L,
          1L,
          2L,
          5L,
          8L,
          15L,
          700L,
          (long) Integer.MAX_VALUE,
          1L << 32,
          Long.MAX_VALUE - 1,
          Long.MAX_VALUE);
  public static final List<Double> DOUBLES =
      List.of(
          Double.NaN,
          Double.NEGATIVE_INFINITY,
          -Double.MAX_VALUE,
          -1.5,
          -Double.MIN_VALUE,
          -0.0,
          0.0,
          Double.MIN_VALUE,
          0.1,
          2.0,
          1e17,
          Double.POSITIVE_INFINITY);

  private Samples() {}

  public static long length(Random random) {
    return Seeds.pick(random, LENGTHS);
  }

  /** Returns a row in {@code [0, length]}, often at or beside the edge of some block. */
  public static long row(long length, Random random) {
    long row = random.nextInt(8) == 0 ? length * random.nextInt(2) : random.nextLong(length + 1);
    row &= -1L << (6 * random.nextInt(6) * random.nextInt(2));
    return Math.max(0, Math.min(length, row + random.nextInt(3) - 1));
  }

  /** Returns the two ends of a range: empty, single, short, long or whole. */
  public static long[] range(long length, Random random) {
    long lo = row(length, random);
    long other =
        switch (random.nextInt(8)) {
          case 0 -> lo + random.nextInt(2);
          case 1 -> lo + random.nextInt(130);
          case 2 -> lo + random.nextInt(10_000);
          default -> row(length, random);
        };
    return random.nextInt(6) == 0
        ? new long[] {0, length}
        : new long[] {Math.min(lo, other), Math.min(length, Math.max(lo, other))};
  }

  /** Returns a set that is empty, full, clustered, scattered, or a patchwork of those. */
  public static Model model(long length, Random random) {
    TreeSet<Long> cuts = new TreeSet<>(List.of(0L, length));
    for (int i = Seeds.pick(random, List.of(0, 0, 1, 3, 8)); i > 0; i--) {
      cuts.add(row(length, random));
    }
    List<Long> edges = new ArrayList<>();
    for (long start : cuts.headSet(length)) {
      patch(start, cuts.higher(start), length > 1 << 20 ? 200 : Seeds.share(40_000), random, edges);
    }
    return new Model(length, edges);
  }

  private static void patch(long start, long end, int maxRuns, Random random, List<Long> edges) {
    List<Integer> scales = List.of(1, 3, 3, 12, 90, 400, 9_000, 400_000);
    int kind = random.nextInt(8);
    if (kind < 2) {
      addRun(start, kind == 0 ? start : end, edges);
      return;
    }
    int gap = Seeds.pick(random, scales);
    int run = Seeds.pick(random, random.nextBoolean() ? scales : List.of(1, 3));
    long at = start + random.nextInt(gap);
    for (int i = 0; at < end && i < maxRuns; i++) {
      long stop = Math.min(end, at + 1 + random.nextInt(run));
      addRun(at, stop, edges);
      at = stop + 1 + random.nextInt(gap);
    }
  }

  private static void addRun(long start, long end, List<Long> edges) {
    if (start < end && !edges.isEmpty() && edges.get(edges.size() - 1) == start) {
      edges.set(edges.size() - 1, end);
    } else if (start < end) {
      edges.addAll(List.of(start, end));
    }
  }
}
