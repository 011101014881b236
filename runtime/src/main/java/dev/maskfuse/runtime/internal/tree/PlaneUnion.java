package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;

/** Unites two resident planes of one length, sharing the blocks in which only one has rows. */
final class PlaneUnion {
  private final TreeBuilder tree;
  private final Slots slots = new Slots();
  private final Scatter words = new Scatter(slots);

  private PlaneUnion(long length) {
    tree = new TreeBuilder(length);
  }

  static Plane of(Plane a, Plane b) {
    if (a.count() == 0 || b.count() == 0) {
      return a.count() == 0 ? b : a;
    }
    PlaneUnion union = new PlaneUnion(a.length());
    union.add(((TreePlane) a).root, ((TreePlane) b).root, 0, Blocks.rootShift(a.length()));
    return union.tree.build();
  }

  private void add(Node a, Node b, long start, int shift) {
    long full = a.must | b.must;
    tree.addChildren(start, shift, full);
    for (long rest = (a.may | b.may) & ~full; rest != 0; ) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      long taken = 1L << i;
      if (!Blocks.has(a.may & b.may, i)) {
        boolean first = Blocks.has(a.may, i);
        taken = Blocks.leading(rest, first ? ~b.may : ~a.may);
        tree.copy(first ? a : b, taken, start, shift);
      } else if (shift == Blocks.SPAN) {
        slots.moveTo(0);
        words.start(start, taken);
        words.add(a);
        words.add(b);
        tree.addTile(row, words.finish(), 0);
      } else {
        add(a.child(i), b.child(i), row, shift - Blocks.STEP);
      }
      rest &= ~taken;
    }
  }
}
