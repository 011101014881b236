package dev.maskfuse.testing;

import java.util.Arrays;

/** A model whose counts and words are found by a search. */
public final class Ranked {
  private final long[] edges;

  /** By edge, the members below it. */
  private final long[] ranks;

  public Ranked(Model model) {
    edges = model.edges().stream().mapToLong(Long::longValue).toArray();
    ranks = new long[edges.length];
    for (int i = 1; i < edges.length; i++) {
      ranks[i] = ranks[i - 1] + (i % 2 == 1 ? edges[i] - edges[i - 1] : 0);
    }
  }

  /** Returns the members among the 64 rows from one. */
  public long word(long row) {
    long word = 0;
    for (int i = edgesUpTo(row) & -2; i < edges.length && edges[i] < row + 64; i += 2) {
      long from = Math.max(edges[i], row);
      long to = Math.min(edges[i + 1], row + 64);
      word |= -1L >>> (64 - (to - from)) << (from - row);
    }
    return word;
  }

  public long count(long lo, long hi) {
    return rank(hi) - rank(lo);
  }

  public boolean isMixed(long lo, long hi) {
    return count(lo, hi) % (hi - lo) != 0;
  }

  private long rank(long row) {
    int last = edgesUpTo(row) - 1;
    return last < 0 ? 0 : ranks[last] + (last % 2 == 0 ? row - edges[last] : 0);
  }

  private int edgesUpTo(long row) {
    int at = Arrays.binarySearch(edges, row);
    return at >= 0 ? at + 1 : -at - 1;
  }
}
