package dev.maskfuse.bench.planes;

import java.util.Arrays;
import java.util.List;
import org.roaringbitmap.ImmutableBitmapDataProvider;
import org.roaringbitmap.PeekableIntIterator;

/** Finds a filter's first rows by skipping RoaringBitmap's iterators, and builds no bitmap. */
final class RoaringLeapfrog implements Pager {
  private static final long END = Long.MAX_VALUE;

  private final ImmutableBitmapDataProvider[] bitmaps;
  private final long[] counts;

  RoaringLeapfrog(List<? extends ImmutableBitmapDataProvider> bitmaps) {
    this.bitmaps = bitmaps.toArray(ImmutableBitmapDataProvider[]::new);
    counts = bitmaps.stream().mapToLong(ImmutableBitmapDataProvider::getLongCardinality).toArray();
  }

  @Override
  public int page(Filter filter, long[] page) {
    int[][] clauses = filter.smallestFirst(counts);
    PeekableIntIterator[][] unions = new PeekableIntIterator[clauses.length][];
    Arrays.setAll(unions, i -> iterators(clauses[i]));
    PeekableIntIterator[] excluded = iterators(filter.excluded);
    int size = 0;
    long row = filter.lo;
    for (int agreed = 0; row < filter.hi && size < page.length; ) {
      long next = advance(unions[agreed], row);
      // The smallest OR leads again whenever another skips ahead.
      agreed = next == row || agreed == 0 ? agreed + 1 : 0;
      row = next;
      if (agreed == unions.length && row < filter.hi) {
        if (advance(excluded, row) != row) {
          page[size++] = row;
        }
        row++;
        agreed = 0;
      }
    }
    return size;
  }

  private PeekableIntIterator[] iterators(int[] chosen) {
    PeekableIntIterator[] iterators = new PeekableIntIterator[chosen.length];
    for (int i = 0; i < chosen.length; i++) {
      iterators[i] = bitmaps[chosen[i]].getIntIterator();
    }
    return iterators;
  }

  /** Returns the first row of any of the iterators that is not before {@code row}. */
  private static long advance(PeekableIntIterator[] union, long row) {
    long least = END;
    for (int i = 0; i < union.length && least != row; i++) {
      union[i].advanceIfNeeded((int) row);
      least = union[i].hasNext() ? Math.min(least, union[i].peekNext()) : least;
    }
    return least;
  }
}
