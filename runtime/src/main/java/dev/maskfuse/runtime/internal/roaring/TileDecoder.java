package dev.maskfuse.runtime.internal.roaring;

import dev.maskfuse.runtime.kernel.Blocks;

/** Turns the values or the runs of a container into words, one tile after another. */
final class TileDecoder {
  /** The words of the last tile that hold a member, and some of those that are full. */
  long may;

  long must;

  /** The first entry that later tiles may need. */
  int next;

  /** Returns the first tile from {@code tile} on that has a member, or 16. */
  int nextTile(Chunk chunk, int tile) {
    if (next == chunk.size) {
      return Chunk.TILES;
    }
    return Math.max(
        tile,
        (chunk.kind == Chunk.Kind.VALUES ? chunk.value(next) : chunk.runStart(next))
            >>> Blocks.SPAN);
  }

  /**
   * ORs a tile's members into {@code words[at, at + 64)}, except for the words in {@link #must}.
   */
  void decode(Chunk chunk, int tile, long[] words, int at) {
    if (chunk.kind == Chunk.Kind.VALUES) {
      values(chunk, tile << Blocks.SPAN, words, at);
    } else {
      runs(chunk, tile << Blocks.SPAN, words, at);
    }
  }

  private void values(Chunk chunk, int start, long[] words, int at) {
    int size = chunk.size;
    int i = next < size && chunk.value(next) < start ? chunk.search(next + 1, start) : next;
    long touched = 0;
    for (; i < size; i++) {
      int value = chunk.value(i) - start;
      if (value >= 4096) {
        break;
      }
      words[at + (value >>> 6)] |= 1L << value;
      touched |= 1L << (value >>> 6);
    }
    next = i;
    may = touched;
    must = 0;
  }

  private void runs(Chunk chunk, int start, long[] words, int at) {
    int size = chunk.size;
    int i = next < size && chunk.runLast(next) < start ? chunk.search(next + 1, start) : next;
    long touched = 0;
    long full = 0;
    for (; i < size; i++) {
      int runStart = chunk.runStart(i) - start;
      if (runStart >= 4096) {
        break;
      }
      int runLast = runStart + chunk.runLength(i) - 1;
      int from = Math.max(0, runStart);
      int last = Math.min(4095, runLast);
      long head = -1L << from;
      long tail = -1L >>> ~last;
      long own = (2L << (last >>> 6)) - (1L << (from >>> 6));
      // Without a branch, since whether a run stays in one word is unpredictable.
      long twoWords = -(long) ((from ^ last) >>> 6) >> 63;
      words[at + (from >>> 6)] |= head & (tail | twoWords);
      words[at + (last >>> 6)] |= tail & (head | twoWords);
      touched |= own;
      full |= own & (own << 1) & (own >>> 1);
      if (runLast >= 4096) {
        break;
      }
    }
    next = i;
    may = touched;
    must = full;
  }
}
