package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;

/** Some new words for one span, in ascending order. Each differs from the old one. */
final class Changes {
  final LongList words = new LongList();

  /** Their first rows in the span. */
  private final LongList rows = new LongList();

  /** The words that they replace, once {@link #applyTo} has read those. */
  private final LongList oldWords = new LongList();

  void clear() {
    words.resize(0);
    rows.resize(0);
    oldWords.resize(0);
  }

  void add(long row, long word) {
    rows.add(row);
    words.add(word);
  }

  /**
   * Takes each word as bits to set or clear in a span's, and drops those that change nothing. It
   * does not branch on the old words, so that their cache misses overlap.
   */
  void applyTo(Node span, boolean member) {
    oldWords.reserve(size());
    int kept = 0;
    for (int at = 0; at < size(); at++) {
      long old = TreePlane.word(span, row(at));
      long word = member ? old | word(at) : old & ~word(at);
      rows.set(kept, row(at));
      words.set(kept, word);
      oldWords.set(kept, old);
      kept += (int) (((word ^ old) | -(word ^ old)) >>> 63);
    }
    rows.resize(kept);
    words.resize(kept);
    oldWords.resize(kept);
  }

  int size() {
    return rows.size();
  }

  int row(int at) {
    return (int) rows.get(at);
  }

  long word(int at) {
    return words.get(at);
  }

  long oldWord(int at) {
    return oldWords.get(at);
  }

  /** Returns the first change from one on that is not below a row. */
  int end(int from, int row) {
    while (from < size() && row(from) < row) {
      from++;
    }
    return from;
  }
}
