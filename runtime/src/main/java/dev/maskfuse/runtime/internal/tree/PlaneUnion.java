package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;

/** Unites two resident planes of one length by editing the larger, whose other spans it shares. */
final class PlaneUnion {
  private final TreePlane base;
  private final PlaneEditor editor;

  private PlaneUnion(TreePlane base) {
    this.base = base;
    editor = new PlaneEditor(base, base.length());
  }

  static Plane of(Plane a, Plane b) {
    if (a.count() == 0 || b.count() == 0) {
      return a.count() == 0 ? b : a;
    }
    boolean editsFirst = a.sizeInBytes() >= b.sizeInBytes();
    PlaneUnion union = new PlaneUnion((TreePlane) (editsFirst ? a : b));
    union.addBlock(((TreePlane) (editsFirst ? b : a)).root, 0, Blocks.rootShift(a.length()));
    return union.editor.build();
  }

  private void addBlock(Node block, long start, int shift) {
    editor.setChildren(start, shift, block.must, 0);
    for (long open = block.open(); open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      long row = Blocks.childStart(start, shift, i);
      if (shift == Blocks.SPAN) {
        addTile(block, block.tile(row), row);
      } else {
        addBlock(block.child(i), row, shift - Blocks.STEP);
      }
    }
  }

  private void addTile(Node span, long tile, long start) {
    for (long words = span.tileMay(tile); words != 0; words &= words - 1) {
      int i = Long.numberOfTrailingZeros(words);
      long row = start + 64L * i;
      editor.setWord(row, base.word(row) | span.word(tile, i));
    }
  }
}
