package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.function.ObjLongConsumer;

/** Makes resident planes of other sets of rows. */
public final class Copies {
  private static final long GROUP_ROWS = 64 * Node.SPAN_ROWS;

  private Copies() {}

  /** Returns a plane of runs, clipped to a length. */
  public static Plane of(RunList runs, long length) {
    TreeBuilder tree = new TreeBuilder(length);
    runs.forEach(0, length, tree::addRun);
    return tree.build();
  }

  /** Returns a plane of the same length with only the rows in {@code [lo, hi)}. */
  public static TreePlane of(AbstractPlane plane, long lo, long hi) {
    TreeBuilder tree = new TreeBuilder(plane.length());
    if (lo == 0 && hi == plane.length()) {
      tree.copy(plane.top(), -1L, 0, Blocks.rootShift(hi));
    } else {
      OperandReader.read(plane, lo, hi, tree);
    }
    return (TreePlane) tree.build();
  }

  /** Returns a plane if it owns all its memory, and otherwise a copy that does. */
  public static TreePlane onHeap(Plane plane) {
    TreePlane resident = resident(plane);
    if (!resident.root.isMapped()) {
      return resident;
    }
    TreeBuilder tree = new TreeBuilder(plane.length());
    forEachSpan(
        resident,
        (span, start) -> {
          // A builder that is given a split span would share its parts.
          for (int tile = 0; tile < 64; tile += Entries.TILES) {
            Node part = span.part(tile);
            tree.copy(part.may == 0 ? span : part, Entries.chunkOf(tile), start, Blocks.SPAN);
          }
        });
    return (TreePlane) tree.build();
  }

  /**
   * Passes on each span that has members, in a stored form, with its first row. A borrowed plane is
   * copied a few spans at a time.
   */
  public static void forEachSpan(Plane plane, ObjLongConsumer<Node> action) {
    AbstractPlane rows = (AbstractPlane) plane;
    for (long lo = 0; lo < rows.length(); lo += GROUP_ROWS) {
      long hi = Math.min(rows.length(), lo + GROUP_ROWS);
      if (rows.any(lo, hi)) {
        TreePlane part = rows instanceof TreePlane tree ? tree : of(rows, lo, hi);
        for (long start = part.nextSpan(lo);
            start < hi;
            start = part.nextSpan(start + Node.SPAN_ROWS)) {
          action.accept(part.span(start), start);
        }
      }
    }
  }

  /** Returns a plane if it is resident or mapped, and otherwise a resident copy. */
  public static TreePlane resident(Plane plane) {
    return plane instanceof TreePlane tree ? tree : of((AbstractPlane) plane, 0, plane.length());
  }
}
