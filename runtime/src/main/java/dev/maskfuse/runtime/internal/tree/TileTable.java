package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.LongList;

/** What a {@link CodedSpan} keeps of each open tile beside its words, by the tile's rank. */
final class TileTable {
  private static final int FIELDS = 3;

  private final LongList fields = new LongList();

  void clear() {
    fields.resize(0);
  }

  int size() {
    return fields.size() / FIELDS;
  }

  void add(long openWords, long fullWords, int members) {
    fields.add(openWords);
    fields.add(fullWords);
    fields.add(members);
  }

  void set(int rank, long openWords, long fullWords, int members) {
    fields.set(FIELDS * rank, openWords);
    fields.set(FIELDS * rank + 1, fullWords);
    fields.set(FIELDS * rank + 2, members);
  }

  long openWords(int rank) {
    return fields.get(FIELDS * rank);
  }

  long fullWords(int rank) {
    return fields.get(FIELDS * rank + 1);
  }

  int members(int rank) {
    return (int) fields.get(FIELDS * rank + 2);
  }

  /** Returns whether a tile with a rank in {@code [from, to)} has full words. */
  boolean hasFullWords(int from, int to) {
    long any = 0;
    for (int rank = from; rank < to; rank++) {
      any |= fullWords(rank);
    }
    return any != 0;
  }
}
