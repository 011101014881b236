package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RunList;
import dev.maskfuse.runtime.kernel.Blocks;

/** Makes resident planes of other sets of rows. */
public final class Copies {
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

  /** Returns a plane if it is resident, and otherwise a resident copy. */
  public static TreePlane resident(Plane plane) {
    return plane instanceof TreePlane tree ? tree : of((AbstractPlane) plane, 0, plane.length());
  }
}
