package dev.maskfuse.runtime.internal.values;

import java.util.Arrays;

/**
 * The best few of the rows that it is offered, in a heap. A greater <em>rank</em> is better, and
 * then a lower row.
 */
public final class Leaders {
  private final int wanted;
  private long[] ranks = {};
  private long[] rows = {};
  private int size;

  /** Keeps up to so many rows. Its memory follows those that it has. */
  public Leaders(int wanted) {
    this.wanted = wanted;
  }

  /** Returns whether a row must now beat another to be kept. */
  public boolean isFull() {
    return size == wanted;
  }

  /** Returns the rank of the worst, if there is one. */
  public long worstRank() {
    return ranks[0];
  }

  /** Returns whether a row would be kept. */
  public boolean admits(long rank, long row) {
    return size < wanted || (size > 0 && beats(rank, row, 0));
  }

  private boolean beats(long rank, long row, int other) {
    return rank > ranks[other] || (rank == ranks[other] && row < rows[other]);
  }

  /** Keeps a row that it {@linkplain #admits admits}. */
  public void add(long rank, long row) {
    if (isFull()) {
      replaceWorst(rank, row);
      return;
    }
    if (size == ranks.length) {
      ranks = Arrays.copyOf(ranks, (int) Math.min(wanted, 2L * size + 16));
      rows = Arrays.copyOf(rows, ranks.length);
    }
    int at = size++;
    for (; at > 0 && !beats(rank, row, (at - 1) / 2); at = (at - 1) / 2) {
      set(at, ranks[(at - 1) / 2], rows[(at - 1) / 2]);
    }
    set(at, rank, row);
  }

  private void replaceWorst(long rank, long row) {
    int at = 0;
    while (at < size / 2) {
      int child = 2 * at + 1;
      child += child + 1 < size && beats(ranks[child], rows[child], child + 1) ? 1 : 0;
      if (!beats(rank, row, child)) {
        break;
      }
      set(at, ranks[child], rows[child]);
      at = child;
    }
    set(at, rank, row);
  }

  private void set(int at, long rank, long row) {
    ranks[at] = rank;
    rows[at] = row;
  }

  /** Writes the rows, best first, and returns how many there were. It is then empty. */
  public int drain(long[] out) {
    int count = size;
    while (size > 0) {
      out[--size] = rows[0];
      replaceWorst(ranks[size], rows[size]);
    }
    return count;
  }
}
