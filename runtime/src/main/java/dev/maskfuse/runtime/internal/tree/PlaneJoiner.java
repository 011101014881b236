package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.Aligner;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;

/**
 * Puts a plane together from ascending ranges of others, each moved by some distance. A resident
 * span, or a larger block, is shared if it lands on the edge of one.
 */
public final class PlaneJoiner {
  private final TreeBuilder tree;
  private final Aligner aligner;
  private final int rootShift;

  PlaneJoiner(long length) {
    tree = new TreeBuilder(length);
    aligner = new Aligner(tree);
    rootShift = Blocks.rootShift(length);
  }

  /**
   * Returns a plane that has the members of piece i in {@code [cuts[i], cuts[i + 1])}. The pieces
   * have one length, and the cuts ascend. It is quickest on resident pieces cut between spans.
   */
  public static Plane join(List<Plane> pieces, long[] cuts) {
    PlaneJoiner joiner = new PlaneJoiner(pieces.get(0).length());
    for (int i = 0; i < pieces.size(); i++) {
      joiner.add((AbstractPlane) pieces.get(i), cuts[i], cuts[i + 1], 0);
    }
    return joiner.build();
  }

  /** Adds the members in {@code [lo, hi)}, moved by a distance. */
  void add(AbstractPlane plane, long lo, long hi, long distance) {
    long rest = lo;
    if (plane instanceof TreePlane resident && distance % Node.SPAN_ROWS == 0) {
      long from = Math.min(hi, roundUpToSpan(lo));
      rest = Math.max(from, hi & -Node.SPAN_ROWS);
      OperandReader.read(plane, lo, from, aligner.shifted(distance));
      share(resident.root, 0, Blocks.rootShift(plane.length()), from, rest, distance);
    }
    OperandReader.read(plane, rest, hi, aligner.shifted(distance));
  }

  /** Adds a plane whose members all lie below a row, sharing even the span of that row. */
  void addAll(TreePlane plane, long end) {
    share(plane.root, 0, Blocks.rootShift(plane.length()), 0, roundUpToSpan(end), 0);
  }

  private static long roundUpToSpan(long row) {
    return (row + Node.SPAN_ROWS - 1) & -Node.SPAN_ROWS;
  }

  /** Adds a resident block's members in {@code [lo, hi)}, which is empty or is whole spans. */
  private void share(Node block, long start, int shift, long lo, long hi, long distance) {
    boolean childrenFit = shift <= rootShift && distance % (1L << shift) == 0;
    long shared = childrenFit ? Ranges.must(lo, hi, start, shift) : 0;
    for (long rest = block.may & Ranges.may(lo, hi, start, shift); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      if (Blocks.has(shared, i)) {
        aligner.finish();
        tree.addChild(row + distance, shift, block.child(i));
      } else {
        share(block.child(i), row, shift - Blocks.STEP, lo, hi, distance);
      }
    }
  }

  /** Returns the plane, and ends the use of this joiner. */
  Plane build() {
    aligner.finish();
    return tree.build();
  }
}
