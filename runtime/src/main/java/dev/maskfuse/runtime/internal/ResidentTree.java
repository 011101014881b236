package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;
/**
 * A resident plane: one array that holds the nodes, root first and level by level, and then the
 * tiles' words. Its summaries are exact, its bits past the length are zero, and equal sets have
 * equal arrays.
 */
final class ResidentTree extends NodeOperand {
  private final long count;

  ResidentTree(long length, long[] data, long count) {
    super(length, data, data);
    this.count = count;
  }

  @Override
  public long root() {
    return Nodes.OWN;
  }

  @Override
  public long child(long node, int i) {
    int at = (int) node;
    long upTo = Nodes.open(nodes, at) << ~i;
    int stored = firstChild(at) + Nodes.SIZE * (Long.bitCount(upTo) - 1);
    int uniform = Nodes.FULL & (int) ((must(node) << ~i) >> 63);
    // Without a branch, because sparse data makes this choice unpredictable.
    return (stored & (int) (upTo >> 63)) | uniform;
  }

  @Override
  public long countChildren(long node, long children) {
    long members = 0;
    while (children != 0) {
      // Each step takes the wanted children up to the next stored one that is not wanted.
      long open = Nodes.open(nodes, (int) node);
      long before = (children - 1) & ~children;
      long unwanted = open & ~children & ~before;
      long through = (unwanted - 1) & ~unwanted;
      members += Nodes.members(nodes, after((int) node, before), after((int) node, through));
      children &= ~through;
    }
    return members;
  }

  @Override
  public long count(long lo, long hi) {
    return rank(hi) - rank(lo);
  }

  @Override
  public boolean any(long lo, long hi) {
    return count(lo, hi) != 0;
  }

  @Override
  public long flat(long span) {
    return ~Nodes.open(nodes, (int) span) | storedFlat((int) span);
  }

  @Override
  public long alike(long span, int i) {
    if ((may(span) >>> i & 1) == 0) {
      return ~may(span);
    }
    return (must(span) >>> i & 1) != 0 ? must(span) : storedFlat((int) span);
  }

  @Override
  long select(long k) {
    if (k >= count) {
      return -1;
    }
    int at = Nodes.OWN;
    long start = 0;
    for (int shift = Blocks.rootShift(length); shift > Blocks.TILE; shift -= Blocks.STEP) {
      int i = 0;
      for (int step = 32; step > 0; step >>= 1) {
        i += membersBefore(at, shift, i + step) <= k ? step : 0;
      }
      k -= membersBefore(at, shift, i);
      start = Blocks.childStart(start, shift, i);
      at = (int) child(at, i);
      if (at == Nodes.FULL) {
        return start + k;
      }
    }
    for (long rest = may(at); ; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long word = word(at, i);
      if (k < Long.bitCount(word)) {
        return Blocks.childStart(start, Blocks.TILE, i) + Words.select(word, (int) k);
      }
      k -= Long.bitCount(word);
    }
  }

  private long rank(long row) {
    if (row == 0 || row == length) {
      return row == 0 ? 0 : count;
    }
    long rank = 0;
    int at = Nodes.OWN;
    for (int shift = Blocks.rootShift(length); shift > Blocks.TILE; shift -= Blocks.STEP) {
      int i = (int) (row >>> shift) & 63;
      rank += membersBefore(at, shift, i);
      if ((Nodes.open(nodes, at) >>> i & 1) == 0) {
        return rank + (must(at) >>> i & 1) * (row & ((1L << shift) - 1));
      }
      at = after(at, (1L << i) - 1);
    }
    return rank + rankInTile(at, row);
  }

  /** Counts the stored words from whichever end of the tile is nearer. */
  private long rankInTile(int at, long row) {
    int i = (int) (row >>> Blocks.TILE) & 63;
    long before = (1L << i) - 1;
    long stored = Nodes.isFlat(nodes[at + Nodes.LINK]) ? -1L : Nodes.open(nodes, at);
    long implied = must(at) & ~stored;
    int first = firstChild(at);
    int split = first + Long.bitCount(stored & before);
    long rank = Long.bitCount(word(at, i) & ((1L << row) - 1));
    if (i < 32) {
      return rank + Blocks.rows(implied & before, Blocks.TILE) + Words.countFew(words, first, split);
    }
    return rank
        + Nodes.members(nodes, at, at + Nodes.SIZE)
        - Blocks.rows(implied & ~before, Blocks.TILE)
        - Words.countFew(words, split, first + Long.bitCount(stored));
  }

  private long membersBefore(int at, int shift, int i) {
    long before = (1L << i) - 1;
    return Blocks.rows(must(at) & before, shift)
        + Nodes.members(nodes, firstChild(at), after(at, before));
  }

  /** Returns the index just past the stored ones among a node's first children. */
  private int after(int at, long firstChildren) {
    return firstChild(at) + Nodes.SIZE * Long.bitCount(Nodes.open(nodes, at) & firstChildren);
  }

  private int firstChild(int at) {
    return Nodes.firstChild(nodes[at + Nodes.LINK]);
  }

  private long storedFlat(int span) {
    return Nodes.isFlat(nodes[span + Nodes.LINK]) ? nodes[after(span, -1L)] : 0;
  }
}
