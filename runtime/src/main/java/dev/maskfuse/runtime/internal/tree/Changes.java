package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;

/** Some new words for one span, in ascending order. Each differs from the old one. */
final class Changes {
  final LongList words = new LongList();

  /** Their first rows in the span. */
  private final LongList rows = new LongList();

  void clear() {
    words.resize(0);
    rows.resize(0);
  }

  void add(long row, long word) {
    rows.add(row);
    words.add(word);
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

  /** Returns the first change from one on that is not below a row. */
  int end(int from, int row) {
    while (from < size() && row(from) < row) {
      from++;
    }
    return from;
  }
}
