package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.tree.Branch;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TreePlane;

/**
 * The members of one resident plane. A jump finds its row where that is stored, and decodes nothing
 * else.
 */
final class PlaneCursor extends BufferedCursor {
  private final TreePlane plane;
  private Node span = Branch.EMPTY;

  PlaneCursor(TreePlane plane) {
    super(plane.length());
    this.plane = plane;
    start = -Node.SPAN_ROWS;
  }

  @Override
  public long advance(long row) {
    if (row < read) {
      return search(row);
    }
    jumpTo(row);
    for (long tiles; (tiles = seek()) != 0; ) {
      int tile = Long.numberOfTrailingZeros(tiles);
      int from = Math.max((int) (read - start), tile << Blocks.SPAN);
      int found = Blocks.has(span.must, tile) ? from : span.nextInTile(from);
      if (found >= 0) {
        read = start + found + 1;
        return start + found;
      }
      read = Blocks.childStart(start, Blocks.SPAN, tile + 1);
    }
    return -1;
  }

  @Override
  long seek() {
    while (read < length) {
      if (read >= start + Node.SPAN_ROWS) {
        start = plane.nextSpan(read);
        read = Math.max(read, start);
        span = read < length ? plane.span(start) : Branch.EMPTY;
      }
      long tiles = span.may & (-1L << (read >>> Blocks.SPAN));
      if (tiles != 0) {
        return tiles;
      }
      read = start + Node.SPAN_ROWS;
    }
    return 0;
  }

  @Override
  void read(long tiles) {
    buffer.read(span, tiles, start, Blocks.SPAN);
  }
}
