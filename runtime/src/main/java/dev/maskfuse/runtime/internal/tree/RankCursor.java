package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;

/** Ranks rows that never descend, doing less than a fresh look-up for each. */
public final class RankCursor {
  private final AbstractPlane plane;

  /** The last row of a plane without counts, or the start of the last span of one with them. */
  private long position;

  private long rank;
  private Node span;

  /** The last flat tile, and for each of its words the members of the span before it. */
  private long tile = -1;

  private int firstWord;
  private final int[] before = new int[64];

  /** Starts at row 0. */
  public RankCursor(Plane plane) {
    this.plane = ((AbstractPlane) plane).seekable(0, plane.length());
    span = this.plane instanceof TreePlane resident ? resident.span(0) : Node.UNIFORM_CHILDREN[0];
  }

  /** Returns the members below a row. */
  public long rank(long row) {
    if (!(plane instanceof TreePlane resident)) {
      rank += plane.count(position, row);
      position = row;
      return rank;
    }
    if (row == plane.length()) {
      return plane.count();
    }
    if ((row ^ position) >>> Blocks.GROUP != 0) {
      position = row & (-1L << Blocks.GROUP);
      rank = plane.count(0, position);
      span = resident.span(position);
    }
    if (row >>> Blocks.SPAN != tile && !sumTile(row)) {
      return rank + TreePlane.rankInSpan(span, row);
    }
    int i = (int) (row >>> Blocks.TILE) & 63;
    return rank + before[i] + Long.bitCount(span.words[firstWord + i] & ((1L << row) - 1));
  }

  /**
   * Sums the words of a row's tile, if it stores them all. That one loop of fixed length is quicker
   * than a few whose lengths cannot be predicted.
   */
  private boolean sumTile(long row) {
    int i = (int) (row >>> Blocks.SPAN) & 63;
    if (!Blocks.has(span.open() & span.flat(), i)) {
      return false;
    }
    tile = row >>> Blocks.SPAN;
    firstWord = span.offset(span.openTile(i));
    long[] words = span.words;
    int first = Blocks.bounded(firstWord);
    int members = (int) span.membersBefore(i, Blocks.SPAN);
    for (int word = 0; word < 64; word++) {
      before[word] = members;
      members += Long.bitCount(words[first + word]);
    }
    return true;
  }
}
