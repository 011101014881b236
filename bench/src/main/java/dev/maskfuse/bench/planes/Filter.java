package dev.maskfuse.bench.planes;

import java.io.Serializable;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An AND of ORs of an index's bitmaps, less some others, within {@code [lo, hi)}. */
final class Filter implements Serializable {
  private static final long serialVersionUID = 1;

  /**
   * What filters share when they differ only in their operands.
   *
   * @param widths the number of bitmaps in each OR
   */
  record Shape(List<Integer> widths, int excluded, boolean ranged) {}

  final int[][] clauses;
  final int[] excluded;

  /** Without a range, the bounds are those of the index. */
  final boolean ranged;

  final long lo;
  final long hi;

  Filter(int[][] clauses, int[] excluded, boolean ranged, long lo, long hi) {
    this.clauses = clauses;
    this.excluded = excluded;
    this.ranged = ranged;
    this.lo = lo;
    this.hi = hi;
  }

  Shape shape() {
    return new Shape(
        Stream.of(clauses).map(clause -> clause.length).toList(), excluded.length, ranged);
  }

  /** Returns whether a bitmap is in more than one OR. */
  boolean repeatsBitmap() {
    int[] all = Stream.of(clauses).flatMapToInt(IntStream::of).toArray();
    return IntStream.of(all).distinct().count() < all.length;
  }

  /** Returns the ORs, those with the fewest rows first, as a peer's planner would order them. */
  int[][] smallestFirst(long[] counts) {
    int[][] sorted = clauses.clone();
    for (int i = 1; i < sorted.length; i++) {
      for (int j = i; j > 0 && rows(sorted[j], counts) < rows(sorted[j - 1], counts); j--) {
        int[] smaller = sorted[j];
        sorted[j] = sorted[j - 1];
        sorted[j - 1] = smaller;
      }
    }
    return sorted;
  }

  /** Returns the most rows that an OR can have. */
  static long rows(int[] clause, long[] counts) {
    long rows = 0;
    for (int bitmap : clause) {
      rows += counts[bitmap];
    }
    return rows;
  }
}
