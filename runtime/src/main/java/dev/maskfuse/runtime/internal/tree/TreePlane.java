package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * A plane that owns a tree of nodes. Each span has its tiles' headers and words in one array, which
 * other spans and other resident planes may share. Its summaries are exact and its bits past the
 * length are zero.
 */
public abstract class TreePlane extends ArrayPlane {
  private final long count;
  private final int longs;

  protected TreePlane(long length, Node root, long count, int longs) {
    super(length, root, root.tilesInUse(Blocks.rootShift(length)));
    this.count = count;
    this.longs = longs;
  }

  @Override
  public long word(long row) {
    Node span = span(row);
    return span.word(span.tile(row & -4096), (int) (row >>> Blocks.TILE) & 63);
  }

  Node span(long row) {
    Node node = root;
    for (int shift = Blocks.rootShift(length()); shift > Blocks.SPAN; shift -= Blocks.STEP) {
      node = node.child((int) (row >>> shift) & 63);
    }
    return node;
  }

  @Override
  public long count(long lo, long hi) {
    return membersBelow(hi) - membersBelow(lo);
  }

  @Override
  public long counted() {
    return -1L;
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
  public boolean atLeast(long lo, long hi, long k) {
    return count(lo, hi) >= k;
  }

  @Override
  public long sizeInBytes() {
    return 48 + root.sizeInBytes() + 16 + 8L * longs;
  }

  private long membersBelow(long row) {
    return row == 0 ? 0 : row == length() ? count : descendTo(row);
  }

  /** The last two levels, which most planes start at, are written out for their constant shifts. */
  private long descendTo(long row) {
    long rank = 0;
    Node group = root;
    for (int shift = Blocks.rootShift(length()); shift > Blocks.GROUP; shift -= Blocks.STEP) {
      int i = (int) (row >>> shift) & 63;
      rank += group.membersBefore(i, shift);
      group = group.child(i);
    }
    int i = (int) (row >>> Blocks.GROUP) & 63;
    rank += group.membersBefore(i, Blocks.GROUP);
    if (Blocks.has(group.open(), i)) {
      return rank + rankInSpan(group.openChild(i), row);
    }
    return Blocks.has(group.must, i) ? rank + (row & ((1L << Blocks.GROUP) - 1)) : rank;
  }

  static long rankInSpan(Node span, long row) {
    int i = (int) (row >>> Blocks.SPAN) & 63;
    long rank = span.membersBefore(i, Blocks.SPAN);
    if (Blocks.has(span.open(), i)) {
      return rank + Tiles.rank(span.headers, span.openTile(i), row);
    }
    return Blocks.has(span.must, i) ? rank + (row & 4095) : rank;
  }

  @Override
  protected long findMember(long k) {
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
