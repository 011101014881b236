package dev.maskfuse.runtime.internal;

import java.util.Arrays;

/**
 * Collects runs of rows below 2<sup>32</sup> in any order. Sorting is put off until the runs are
 * read or the buffer has doubled, so n additions take O(n log n) and repeats do not pile up.
 */
public final class RunBuffer {
  private static final int MIN_UNSORTED = 1024;

  /** Each run is its first and last row in one long, biased so that signed order is row order. */
  private final LongList runs = new LongList();

  private int sorted;

  /** Creates an empty buffer. */
  public RunBuffer() {}

  /** Adds the rows {@code [start, end)}, where {@code start < end}. */
  public void add(long start, long end) {
    runs.add(pack(start, end));
    if (runs.size() >= 2L * sorted + MIN_UNSORTED) {
      normalise();
    }
  }

  /** Makes the runs sorted, disjoint and non-adjacent, and returns their number. */
  public int normalise() {
    if (sorted < runs.size()) {
      Arrays.sort(runs.array(), 0, runs.size());
      int last = 0;
      for (int i = 1; i < runs.size(); i++) {
        if (start(i) > end(last)) {
          runs.set(++last, runs.get(i));
        } else if (end(i) > end(last)) {
          runs.set(last, pack(start(last), end(i)));
        }
      }
      sorted = last + 1;
      runs.truncate(sorted);
    }
    return sorted;
  }

  /** Returns the first row of a run. */
  public long start(int run) {
    return (runs.get(run) ^ Long.MIN_VALUE) >>> 32;
  }

  /** Returns the row after a run. */
  public long end(int run) {
    return (runs.get(run) & 0xFFFF_FFFFL) + 1;
  }

  private static long pack(long start, long end) {
    return (start << 32 | (end - 1)) ^ Long.MIN_VALUE;
  }
}
