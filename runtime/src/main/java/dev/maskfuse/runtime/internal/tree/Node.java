package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;

/**
 * What every region has, so that reading a summary never asks what kind of operand it belongs to. A
 * subclass serves spans, larger blocks, or both, and overrides the methods of those.
 */
public abstract non-sealed class Node extends Region {
  /** The size of a span. */
  public static final long SPAN_ROWS = 1L << Blocks.GROUP;

  /** The value of {@link #members} in an operand that stores no counts. */
  protected static final int UNCOUNTED = -1;

  /** The same in one that has counts, but must look them up. */
  protected static final int LOOKED_UP = -2;

  // These change only in a node that one call owns.
  public long may;
  public long must;

  /** The members of the open children, as an unsigned number, or one of the above. */
  private final int members;

  protected Node(long may, long must, int members) {
    this.may = may;
    this.must = must;
    this.members = members;
  }

  @Override
  public final long may() {
    return may;
  }

  @Override
  public final long must() {
    return must;
  }

  public final long open() {
    return may & ~must;
  }

  @Override
  public Node child(int i) {
    throw new AssertionError("A span has no child blocks");
  }

  @Override
  public final long counted() {
    return members == UNCOUNTED ? 0 : -1L;
  }

  @Override
  public final long storedCount(long children, int shift) {
    if (members == UNCOUNTED) {
      return 0;
    }
    long full = Blocks.rows(must & children, shift);
    long wanted = open() & children;
    if (wanted == open() && members != LOOKED_UP) {
      return full + Integer.toUnsignedLong(members);
    }
    return wanted == 0 ? full : full + countOpen(wanted, shift);
  }

  /** Returns the members within {@code [lo, hi)} of some children of a counted node. */
  public final long count(long children, long lo, long hi, long start, int shift) {
    long inside = Ranges.must(lo, hi, start, shift);
    long count = storedCount(children & inside, shift);
    for (long cut = children & may & ~inside & Ranges.may(lo, hi, start, shift);
        cut != 0;
        cut &= cut - 1) {
      int i = Long.numberOfTrailingZeros(cut);
      long row = Blocks.childStart(start, shift, i);
      long from = Math.max(lo, row);
      long to = Math.min(hi, row + (1L << shift));
      if (Blocks.has(must, i)) {
        count += to - from;
      } else if (shift == Blocks.SPAN) {
        count += countInTile((int) (from - start), (int) (to - start));
      } else {
        count += child(i).count(-1L, lo, hi, row, shift - Blocks.STEP);
      }
    }
    return count;
  }

  /** Returns the members of some open children of a counted node. */
  protected long countOpen(long children, int shift) {
    throw new AssertionError("This node has no counts");
  }

  /** Returns the members of some of a counted span's rows, which lie within one open tile. */
  protected int countInTile(int from, int to) {
    throw new AssertionError("This node has no counts");
  }

  /** Sends the members of those of some tiles of a span that are open. */
  public void send(long tiles, TileSink sink) {
    throw new AssertionError("Only a span has tiles");
  }

  /**
   * Returns the tiles of a span whose words it can summarise for much less than it decodes them.
   */
  public long markable() {
    return 0;
  }

  /** Summarises the words of some open tiles that are {@link #markable}. */
  public void mark(long tiles, Marker marker) {
    send(tiles, marker);
  }

  @Override
  public long flat() {
    return 0;
  }

  @Override
  public long[] words(long row) {
    return Words.ZEROS;
  }

  @Override
  public int offset(long row) {
    return 0;
  }

  /** Returns the span that stores an open tile of this one: this, unless it is split. */
  public Node part(int tile) {
    return this;
  }

  /** Returns whether this node and its memory never change, so that planes can share it. */
  boolean isShareable() {
    return false;
  }

  /** Returns whether this node or one below it reads a mapped file. */
  boolean isMapped() {
    return false;
  }

  /** Returns the word for a row of an open tile of a shareable span. */
  long word(int row) {
    throw new AssertionError("Only a stored span finds single words");
  }

  /** Returns the first member of such a tile from a row on, or -1. */
  public int nextInTile(int row) {
    throw new AssertionError("Only a stored span finds single rows");
  }

  /** Estimates the heap of a stored node and of those below it, with compressed pointers. */
  protected long sizeInBytes() {
    return 0;
  }

  /** Estimates the heap of an array whose elements take so many bytes. */
  static long arraySize(long bytes) {
    return (16 + bytes + 7) & -8;
  }
}
