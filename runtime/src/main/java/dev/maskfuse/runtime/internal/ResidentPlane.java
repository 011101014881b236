package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A plane that owns a tree of nodes, and one array with its tiles' headers and then their words.
 * Its summaries are exact and its bits past the length are zero.
 */
final class ResidentPlane extends ArrayPlane {
  private final long count;
  private final int longs;

  ResidentPlane(long length, Node root, long count, int longs) {
    super(length, root);
    this.count = count;
    this.longs = longs;
  }

  @Override
  public long count(long lo, long hi) {
    return membersBelow(hi) - membersBelow(lo);
  }

  @Override
  public long storedCount(long lo, long hi) {
    return count(lo, hi);
  }

  @Override
  public boolean any(long lo, long hi) {
    return count(lo, hi) != 0;
  }

  @Override
  public long sizeInBytes() {
    return 40 + root.sizeInBytes() + 16 + 8L * longs;
  }

  private long membersBelow(long row) {
    return row == 0 ? 0 : row == length() ? count : descendTo(row);
  }

  private long descendTo(long row) {
    long rank = 0;
    Node node = root;
    for (int shift = Blocks.rootShift(length()); shift > Blocks.SPAN; shift -= Blocks.STEP) {
      int i = (int) (row >>> shift) & 63;
      rank += node.membersBefore(i, shift);
      node = node.child(i);
    }
    int i = (int) (row >>> Blocks.SPAN) & 63;
    rank += node.membersBefore(i, Blocks.SPAN);
    if (!Blocks.has(node.open(), i)) {
      return Blocks.has(node.must, i) ? rank + (row & 4095) : rank;
    }
    return rank + rankInTile(node, (int) node.tile(row), row);
  }

  /** Counts the stored words from whichever end of the tile is nearer. */
  private static long rankInTile(Node span, int tile, long row) {
    int i = (int) (row >>> Blocks.TILE) & 63;
    long before = (1L << i) - 1;
    long stored = span.stored(tile);
    long implied = span.tileMust(tile) & ~stored;
    int first = span.offset(tile);
    int split = first + Long.bitCount(stored & before);
    long rank = Long.bitCount(span.word(tile, i) & ((1L << row) - 1));
    if (i < 32) {
      return rank
          + Blocks.rows(implied & before, Blocks.TILE)
          + Words.countFew(span.words, first, split);
    }
    return rank
        + Tiles.members(span.headers, tile, tile + Tiles.SIZE)
        - Blocks.rows(implied & ~before, Blocks.TILE)
        - Words.countFew(span.words, split, first + Long.bitCount(stored));
  }

  @Override
  long findMember(long k) {
    if (k >= count) {
      return -1;
    }
    Node node = root;
    long start = 0;
    for (int shift = Blocks.rootShift(length()); shift >= Blocks.SPAN; shift -= Blocks.STEP) {
      int i = 0;
      for (int step = 32; step > 0; step >>= 1) {
        i += node.membersBefore(i + step, shift) <= k ? step : 0;
      }
      k -= node.membersBefore(i, shift);
      start = Blocks.childStart(start, shift, i);
      node = shift > Blocks.SPAN ? node.child(i) : node;
    }
    long tile = node.tile(start);
    for (long rest = node.tileMay(tile); ; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long word = node.word(tile, i);
      if (k < Long.bitCount(word)) {
        return start + 64L * i + Words.select(word, (int) k);
      }
      k -= Long.bitCount(word);
    }
  }
}
