package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;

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
  private final Region[] blocks;

  /** By operand, the {@link Marks} of its span, which the caller sets before it enters a tile. */
  public final long[][] marks;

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
    blocks = new Region[first(rootShift) + operands.length];
    marks = new long[operands.length][];
  }

  private int first(int shift) {
    return (shift - Blocks.SPAN) / Blocks.STEP * operands.length;
  }

  /** Moves to the root, or to a child of the block last entered one level up, and summarises it. */
  public void enter(long start, int shift) {
    if (shift == Blocks.TILE) {
      enterTile((int) (start >>> Blocks.SPAN) & 63);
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
      Region block =
          shift == rootShift ? operands[k].top() : blocks[first + operands.length + k].child(i);
      blocks[first + k] = block;
      summaries[2 * k] = block.may();
      summaries[2 * k + 1] = ~block.must();
    }
  }

  private void enterTile(int tile) {
    for (int k = 0; k < marks.length; k++) {
      summaries[2 * k] = Marks.may(marks[k], tile);
      summaries[2 * k + 1] = ~Marks.must(marks[k], tile);
    }
  }

  /** Returns an operand's current block at the level of spans or above. */
  public Region block(int operand, int shift) {
    return blocks[first(shift) + operand];
  }
}
