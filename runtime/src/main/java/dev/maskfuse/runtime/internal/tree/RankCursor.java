package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/** Ranks rows that never descend, doing less than a fresh look-up for each. */
public final class RankCursor {
  private final AbstractPlane plane;
  private final Scatter tiles = new Scatter(new Slots());

  /** The last row, and the members below it or, if its tile is summed, below that. */
  private long position;

  private long rank;
  private boolean summed;

  /** The words of a summed tile, and for each the tile's members before it. */
  private long[] words = Words.ZEROS;

  private final int[] before = new int[64];

  /** Starts at row 0. */
  public RankCursor(Plane plane) {
    this.plane = ((AbstractPlane) plane).seekable(0, plane.length());
  }

  /** Returns the members below a row. */
  public long rank(long row) {
    if (!(plane instanceof TreePlane resident) || row == plane.length()) {
      rank += plane.count(position, row);
      position = row;
      return rank;
    }
    if (!summed || (row ^ position) >>> Blocks.SPAN != 0) {
      sumTile(resident, row & -4096);
    }
    int i = (int) (row >>> Blocks.TILE) & 63;
    return rank + before[i] + Long.bitCount(words[i] & ((1L << row) - 1));
  }

  /** One loop of fixed length is quicker than a few whose lengths cannot be predicted. */
  private void sumTile(TreePlane resident, long start) {
    rank +=
        summed && start == position + 4096
            ? before[63] + Long.bitCount(words[63])
            : plane.count(position, start);
    position = start;
    summed = true;
    words =
        tiles.read(resident.span(start), start & -Node.SPAN_ROWS, 1L << (start >>> Blocks.SPAN));
    for (int i = 1; i < 64; i++) {
      before[i] = before[i - 1] + Long.bitCount(words[i - 1]);
    }
  }
}
