package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;

/** Puts a plane together from ranges of others. */
public final class PlaneJoiner {
  private PlaneJoiner() {}

  /**
   * Returns a plane that has the members of piece i in {@code [cuts[i], cuts[i + 1])}. The pieces
   * have one length, and the cuts ascend. It is quickest on resident pieces cut between spans.
   */
  public static Plane join(List<Plane> pieces, long[] cuts) {
    long length = pieces.get(0).length();
    TreeBuilder tree = new TreeBuilder(length);
    for (int i = 0; i < pieces.size(); i++) {
      Operand piece = Operand.of(pieces.get(i), "piece");
      long lo = cuts[i];
      long hi = cuts[i + 1];
      long span = 1L << Blocks.GROUP;
      long from = Math.min(hi, (lo + span - 1) & -span);
      long to = piece instanceof TreePlane ? Math.max(from, hi & -span) : from;
      OperandReader.read(piece, lo, from, tree);
      addSpans((Node) piece.top(), 0, Blocks.rootShift(length), from, to, tree);
      OperandReader.read(piece, to, hi, tree);
    }
    return tree.build();
  }

  /** Adds the members in {@code [lo, hi)} of a resident block. Both ends are between spans. */
  private static void addSpans(
      Node node, long start, int shift, long lo, long hi, TreeBuilder tree) {
    long inside = Ranges.must(lo, hi, start, shift);
    for (long rest = node.may & Ranges.may(lo, hi, start, shift); rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      if (Blocks.has(inside, i)) {
        tree.copy(node, 1L << i, start, shift);
      } else {
        addSpans(node.child(i), row, shift - Blocks.STEP, lo, hi, tree);
      }
    }
  }
}
