package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;

/** The open operands of one call, and their blocks on the path from the root to the current one. */
final class Frame {
  final Bindings bindings;
  final int rootShift;

  private final int[] planes;

  /** By level, then by slot. */
  private final Block[] blocks;

  /** By slot, the current tile of the current span. */
  private final long[] tiles;

  Frame(Program program, Bindings bindings, long length) {
    this.bindings = bindings;
    planes = program.planes;
    rootShift = Blocks.rootShift(length);
    tiles = new long[bindings.planeCount()];
    blocks = new Block[index(0, rootShift + Blocks.STEP)];
    for (int slot : planes) {
      blocks[index(slot, rootShift)] = bindings.open(slot).root();
    }
  }

  /** Returns a plane's current block at the level of spans or above. */
  Block block(int slot, int shift) {
    return blocks[index(slot, shift)];
  }

  Block span(int slot) {
    return blocks[slot];
  }

  long tile(int slot) {
    return tiles[slot];
  }

  long may(int slot, int shift) {
    return shift == Blocks.TILE ? span(slot).tileMay(tiles[slot]) : block(slot, shift).may();
  }

  long must(int slot, int shift) {
    return shift == Blocks.TILE ? span(slot).tileMust(tiles[slot]) : block(slot, shift).must();
  }

  /** Makes child {@code i}, which starts at {@code row}, the current block of the level below. */
  void descend(int shift, int i, long row) {
    if (shift == Blocks.SPAN) {
      for (int slot : planes) {
        tiles[slot] = span(slot).tile(row);
      }
    } else {
      for (int slot : planes) {
        blocks[index(slot, shift - Blocks.STEP)] = block(slot, shift).child(i);
      }
    }
  }

  private int index(int slot, int shift) {
    return (shift - Blocks.SPAN) / Blocks.STEP * tiles.length + slot;
  }
}
