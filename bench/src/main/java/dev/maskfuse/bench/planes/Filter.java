package dev.maskfuse.bench.planes;

import java.io.Serializable;
import java.util.Arrays;
import java.util.List;
import java.util.function.ToLongFunction;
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

  /**
   * Returns one or two filters that share out this one's rows, as a planner that extracts common
   * terms would: the bitmaps that are in every OR, and the rest. An OR that holds another is
   * dropped.
   */
  List<Filter> parts() {
    int[][] needed = clauses.clone();
    int size = needed.length;
    for (int i = size - 1; i >= 0; i--) {
      for (int j = 0; j < size; j++) {
        if (j != i && select(needed[j], needed[i], false).length == 0) {
          needed[i] = needed[--size];
          break;
        }
      }
    }
    needed = Arrays.copyOf(needed, size);
    int[] common = needed[0];
    for (int[] clause : needed) {
      common = select(common, clause, true);
    }
    if (common.length == 0 || size == 1) {
      return List.of(new Filter(needed, excluded, ranged, lo, hi));
    }
    for (int i = 0; i < size; i++) {
      needed[i] = select(needed[i], common, false);
    }
    int[] others = Arrays.copyOf(excluded, excluded.length + common.length);
    System.arraycopy(common, 0, others, excluded.length, common.length);
    return List.of(
        new Filter(new int[][] {common}, excluded, ranged, lo, hi),
        new Filter(needed, others, ranged, lo, hi));
  }

  /**
   * Returns those of some bitmaps that are, or are not, in an OR. It runs in peers' timed calls.
   */
  private static int[] select(int[] bitmaps, int[] clause, boolean inside) {
    int[] selected = new int[bitmaps.length];
    int size = 0;
    for (int bitmap : bitmaps) {
      boolean found = false;
      for (int other : clause) {
        found |= other == bitmap;
      }
      selected[size] = bitmap;
      size += found == inside ? 1 : 0;
    }
    return Arrays.copyOf(selected, size);
  }

  /** Adds up an answer over the {@link #parts}. */
  long sumOverParts(ToLongFunction<Filter> answer) {
    long sum = 0;
    for (Filter part : parts()) {
      sum += answer.applyAsLong(part);
    }
    return sum;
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
