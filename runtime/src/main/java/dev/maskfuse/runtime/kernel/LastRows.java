package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.bits.LongList;

/** Walks growing windows from the end backwards, and reads each one's words in reverse. */
final class LastRows extends Search {
  private static final int FIRST_WINDOW = 1 << Blocks.SPAN;

  /** Bounds the rows that are computed in vain, and the words that are held. */
  private static final int MAX_WINDOW = 1 << 20;

  private final long before;
  private final long[] out;
  private final LongList found = new LongList();

  /** The first row and the bits of each word of the window that has rows. */
  private final LongList words = new LongList();

  private long first;
  private int window = FIRST_WINDOW;

  LastRows(long before, long[] out) {
    this.before = before;
    this.out = out;
  }

  @Override
  public void start(long from, long to) {
    first = from;
    lo = Math.min(to, before);
  }

  @Override
  public boolean next() {
    for (int at = words.size() - 2; at >= 0 && found.size() < out.length; at -= 2) {
      for (long rest = words.get(at + 1);
          rest != 0 && found.size() < out.length;
          rest ^= Long.highestOneBit(rest)) {
        found.add(words.get(at) + 63 - Long.numberOfLeadingZeros(rest));
      }
    }
    words.resize(0);
    hi = lo;
    lo = Math.max(first, (hi - 1) & -window);
    window = Math.min(MAX_WINDOW, 4 * window);
    return lo < hi && found.size() < out.length;
  }

  @Override
  public void add(Batch batch, long[] candidates) {
    long[] rows = batch.clip(candidates);
    for (int i = 0, size = batch.size(); i < size; i++) {
      if (rows[i] != 0) {
        words.add(batch.row(i));
        words.add(rows[i]);
      }
    }
  }

  @Override
  public int finish() {
    System.arraycopy(found.array(), 0, out, 0, found.size());
    return found.size();
  }
}
