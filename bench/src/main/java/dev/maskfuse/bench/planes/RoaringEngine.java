package dev.maskfuse.bench.planes;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.PeekableIntIterator;
import org.roaringbitmap.RoaringBitmap;

/**
 * Runs filters with RoaringBitmap's operations, as a careful engine would. It extracts the bitmaps
 * that are in every OR, starts from the smallest OR, builds nothing outside the range, works in
 * place, stops at an empty result, and builds nothing for the last step of a count. The first rows
 * come from windows that double in size.
 */
final class RoaringEngine<B extends ImmutableBitmapDataProvider, M extends B> implements Engine {
  private static final int CONTAINER = 1 << 16;

  /** From this many rows in a container, a lazy union beats one union after another. */
  private static final int LAZY_ROWS = 8_192;

  private final RoaringOps<B, M> ops;
  private final List<B> bitmaps;
  private final long[] counts;
  private final long length;
  private final double spread;
  private long sum;

  /** The rows that the current filter, or window, is confined to. */
  private long lo;

  private long hi;

  /** The rows so far, which are {@link #owned} unless they are still one of the index's bitmaps. */
  private B rows;

  private @Nullable M owned;

  private RoaringEngine(RoaringOps<B, M> ops, List<B> bitmaps, Index index) {
    this.ops = ops;
    this.bitmaps = new ArrayList<>(bitmaps);
    length = index.length();
    counts = index.counts();
    spread = spreadFor(index);
    rows = bitmaps.get(0);
  }

  static RoaringEngine<?, ?> onHeap(Index index) {
    return new RoaringEngine<>(new RoaringOps.OnHeap(), index.bitmaps(), index);
  }

  static RoaringEngine<?, ?> mapped(Index index) throws IOException {
    return new RoaringEngine<>(new RoaringOps.Mapped(), index.mappedBitmaps(), index);
  }

  /**
   * Returns the factor in {@link #spreads}. The fuller the containers, the cheaper is a union
   * beside several intersections. Of 0, 0.3, 1, 3, 10 and infinity, these are the quickest on each
   * real index.
   */
  static double spreadFor(Index index) {
    long containers = index.bitmaps().stream().mapToLong(RoaringBitmap::getContainerCount).sum();
    long rows = LongStream.of(index.counts()).sum() / containers;
    return rows >= 2_048 ? 0.3 : rows >= 512 ? 1 : Double.POSITIVE_INFINITY;
  }

  @Override
  public long count(Filter filter) {
    return filter.sumOverParts(this::countAsWritten);
  }

  /** Counts without asking which bitmaps are the same, as code for a fixed shape does. */
  long countAsWritten(Filter filter) {
    int[][] clauses = filter.smallestFirst(counts);
    int[] excluded = filter.excluded;
    if (clauses.length == 1 && clauses[0].length == 1 && excluded.length == 0) {
      return filter.ranged
          ? bitmaps.get(clauses[0][0]).rangeCardinality(filter.lo, filter.hi)
          : counts[clauses[0][0]];
    }
    if (excluded.length > 0) {
      narrow(clauses, clauses.length, filter.lo, filter.hi);
      exclude(excluded, excluded.length - 1);
      return rows.getLongCardinality()
          - ops.andCount(rows, bitmaps.get(excluded[excluded.length - 1]));
    }
    narrow(clauses, clauses.length - 1, filter.lo, filter.hi);
    if (clauses.length == 1) {
      return rows.getLongCardinality();
    }
    int[] last = clauses[clauses.length - 1];
    return last.length > 1 && spreads(last)
        ? spread(last).getLongCardinality()
        : ops.andCount(rows, union(last));
  }

  @Override
  public int page(Filter filter, long[] page) {
    int[][] clauses = filter.smallestFirst(counts);
    int size = 0;
    long width = CONTAINER;
    for (long from = filter.lo; from < filter.hi && size < page.length; width *= 2) {
      narrow(clauses, clauses.length, from, Math.min(filter.hi, (from & -CONTAINER) + width));
      exclude(filter.excluded, filter.excluded.length);
      for (PeekableIntIterator each = rows.getIntIterator();
          size < page.length && each.hasNext(); ) {
        page[size++] = each.next();
      }
      from = hi;
    }
    return size;
  }

  @Override
  public long sumOfRows(Filter filter) {
    sum = 0;
    keep(filter).forEach(row -> sum += row);
    return sum;
  }

  @Override
  public B keep(Filter filter) {
    List<Filter> parts = filter.parts();
    B first = select(parts.get(0));
    M copy = owned;
    if (parts.size() == 1) {
      return first;
    }
    if (copy == null) {
      return ops.or(first, select(parts.get(1)));
    }
    ops.add(copy, select(parts.get(1)));
    return copy;
  }

  private B select(Filter filter) {
    narrow(filter.smallestFirst(counts), filter.clauses.length, filter.lo, filter.hi);
    exclude(filter.excluded, filter.excluded.length);
    return rows;
  }

  /** Intersects the first so many ORs, within a range. */
  private void narrow(int[][] clauses, int size, long lo, long hi) {
    this.lo = lo;
    this.hi = hi;
    start(clauses[0]);
    for (int i = 1; i < size && !rows.isEmpty(); i++) {
      if (clauses[i].length > 1 && spreads(clauses[i])) {
        own(spread(clauses[i]));
      } else if (owned == null) {
        own(ops.and(rows, union(clauses[i])));
      } else {
        ops.retain(owned, union(clauses[i]));
      }
    }
  }

  private void start(int[] clause) {
    owned = null;
    if (hi - lo < length || clause.length > 1) {
      own(newUnion(clause));
    } else {
      rows = bitmaps.get(clause[0]);
    }
  }

  private void exclude(int[] excluded, int size) {
    for (int i = 0; i < size; i++) {
      if (owned == null) {
        own(ops.andNot(rows, bitmaps.get(excluded[i])));
      } else {
        ops.remove(owned, bitmaps.get(excluded[i]));
      }
    }
  }

  /** Returns whether the rows so far are few enough to meet each bitmap of an OR apart. */
  private boolean spreads(int[] clause) {
    double inRange = (double) Filter.rows(clause, counts) * (hi - lo) / length;
    return rows.getLongCardinality() * (double) clause.length < spread * inRange;
  }

  private M spread(int[] clause) {
    return merge(clause, bitmap -> ops.and(rows, bitmap));
  }

  private M merge(int[] clause, Function<B, M> part) {
    M merged = part.apply(bitmaps.get(clause[0]));
    for (int i = 1; i < clause.length; i++) {
      ops.add(merged, part.apply(bitmaps.get(clause[i])));
    }
    return merged;
  }

  private B union(int[] clause) {
    return clause.length == 1 ? bitmaps.get(clause[0]) : newUnion(clause);
  }

  /** Builds the part of an OR that lies within the range. */
  private M newUnion(int[] clause) {
    boolean cut = hi - lo < length;
    if (clause.length > 2 && Filter.rows(clause, counts) * CONTAINER / length > LAZY_ROWS) {
      List<B> all = new ArrayList<>(clause.length);
      for (int bitmap : clause) {
        all.add(cut ? ops.within(bitmaps.get(bitmap), lo, hi) : bitmaps.get(bitmap));
      }
      return ops.union(all);
    }
    if (cut) {
      return merge(clause, bitmap -> ops.within(bitmap, lo, hi));
    }
    M union = ops.or(bitmaps.get(clause[0]), bitmaps.get(clause[1]));
    for (int i = 2; i < clause.length; i++) {
      ops.add(union, bitmaps.get(clause[i]));
    }
    return union;
  }

  private void own(M fresh) {
    owned = fresh;
    rows = fresh;
  }
}
