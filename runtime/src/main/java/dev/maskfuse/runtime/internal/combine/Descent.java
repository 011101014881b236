package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;

/**
 * Descends any number of operands and ranges together, for code that cannot name each of them: the
 * interpreter, and an expression that is too large for a walk. Its <em>inputs</em> are the operands
 * and then the ranges. It belongs to one call.
 */
public final class Descent {
  private final Operand[] operands;
  private final long[] ends;
  private final int rootShift;
  private final long[] summaries;

  /** By level from spans upwards, then by operand. */
  private final Block[] blocks;

  private final long[] tiles;
  private long tileStart;

  /**
   * Starts above the root.
   *
   * @param ends two for each range
   * @param summaries takes, for input k, the children in which it may be true at 2k, and those in
   *     which it may be false at 2k + 1
   */
  public Descent(Operand[] operands, long[] ends, long length, long[] summaries) {
    this.operands = operands;
    this.ends = ends;
    this.summaries = summaries;
    rootShift = Blocks.rootShift(length);
    blocks = new Block[first(rootShift) + operands.length];
    tiles = new long[operands.length];
  }

  private int first(int shift) {
    return (shift - Blocks.SPAN) / Blocks.STEP * operands.length;
  }

  /** Moves to the root, or to a child of the block last entered one level up, and summarises it. */
  public void enter(long start, int shift) {
    if (shift == Blocks.TILE) {
      enterTile(start);
    } else {
      enterBlock(start, shift);
    }
    for (int k = 0, at = 2 * operands.length; k != ends.length; k += 2) {
      summaries[at + k] = Ranges.may(ends[k], ends[k + 1], start, shift);
      summaries[at + k + 1] = ~Ranges.must(ends[k], ends[k + 1], start, shift);
    }
  }

  private void enterBlock(long start, int shift) {
    int first = first(shift);
    int i = (int) (start >>> (shift + Blocks.STEP)) & 63;
    for (int k = 0; k < operands.length; k++) {
      Block block =
          shift == rootShift ? operands[k].root() : blocks[first + operands.length + k].child(i);
      blocks[first + k] = block;
      summaries[2 * k] = block.may();
      summaries[2 * k + 1] = ~block.must();
    }
  }

  private void enterTile(long start) {
    tileStart = start;
    for (int k = 0; k < tiles.length; k++) {
      Block span = blocks[k];
      long tile = span.tile(start);
      tiles[k] = tile;
      summaries[2 * k] = span.tileMay(tile);
      summaries[2 * k + 1] = ~span.tileMust(tile);
    }
  }

  /** Returns an operand's current block at the level of spans or above. */
  public Block block(int operand, int shift) {
    return blocks[first(shift) + operand];
  }

  /** Combines an input's part of the current tile into a target, as {@link Bitwise} describes. */
  public void combine(Bitwise operator, long[] target, int input, long sign, long picked) {
    long may = summaries[2 * input];
    long open = picked & may & summaries[2 * input + 1];
    if (open == 0) {
      operator.uniform(target, may ^ sign, picked);
    } else if (input < operands.length) {
      Block span = blocks[input];
      long tile = tiles[input];
      long stored = span.stored(tile);
      if ((stored & picked) == -1L) {
        operator.all(target, span.words(tile), span.offset(tile), sign);
      } else {
        operator.uniform(target, ~summaries[2 * input + 1] ^ sign, picked & ~open);
        operator.stored(target, span.words(tile), span.offset(tile), stored, sign, open);
      }
    } else {
      operator.uniform(target, may ^ sign, picked & ~open);
      int at = 2 * (input - operands.length);
      for (; open != 0; open &= open - 1) {
        int i = Long.numberOfTrailingZeros(open);
        operator.word(target, i, Ranges.word(ends[at], ends[at + 1], tileStart + 64L * i) ^ sign);
      }
    }
  }
}
