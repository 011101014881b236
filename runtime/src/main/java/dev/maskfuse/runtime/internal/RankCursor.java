package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;

/** Ranks rows that never descend, doing less than a fresh look-up for each. */
public final class RankCursor {
  private final ArrayPlane plane;
  private final boolean resident;

  /** The last row of a plane without counts, or the start of the last span of one with them. */
  private long position;

  private long rank;
  private Node span;

  /** Starts at row 0. */
  public RankCursor(Plane plane) {
    this.plane = (ArrayPlane) plane;
    resident = plane instanceof ResidentPlane;
    span = this.plane.span(0);
  }

  /** Returns the members below a row. */
  public long rank(long row) {
    if (!resident) {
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
      span = plane.span(position);
    }
    return rank + ResidentPlane.rankInSpan(span, row);
  }
}
