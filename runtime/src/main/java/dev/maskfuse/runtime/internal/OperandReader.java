package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;

/** Reads the members of an operand in order, skipping its uniform blocks. */
public final class OperandReader {
  private OperandReader() {}

  /** Sends every member to {@code sink}. */
  public static void read(Operand rows, RowSink sink) {
    read(rows.root(), 0, 0, Blocks.rootShift(rows.length()), rows.length(), sink);
  }

  /** Reads a block or, at the shift of a tile, one of its tiles. */
  private static void read(
      Block block, long tile, long start, int shift, long length, RowSink sink) {
    long must = must(block, tile, shift) & Ranges.must(0, length, start, shift);
    long rest = may(block, tile, shift) & Ranges.may(0, length, start, shift);
    while (rest != 0) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      int full = Blocks.stretch(must, i);
      if (full > 0) {
        sink.addRun(row, Blocks.childStart(row, shift, full));
      } else if (shift == Blocks.TILE) {
        sink.addWord(row, block.word(tile, i) & Ranges.word(0, length, row));
      } else if (shift == Blocks.SPAN) {
        read(block, block.tile(row), row, Blocks.TILE, length, sink);
      } else {
        read(block.child(i), 0, row, shift - Blocks.STEP, length, sink);
      }
      rest = Blocks.from(rest, i + Math.max(full, 1));
    }
  }

  /** Returns whether two operands have the same length and members. */
  public static boolean sameRows(Operand a, Operand b) {
    long length = a.length();
    return length == b.length()
        && sameRows(a.root(), 0, b.root(), 0, 0, Blocks.rootShift(length), length);
  }

  private static boolean sameRows(
      Block a, long aTile, Block b, long bTile, long start, int shift, long length) {
    long rest =
        (may(a, aTile, shift) | may(b, bTile, shift))
            & ~(must(a, aTile, shift) & must(b, bTile, shift))
            & Ranges.may(0, length, start, shift);
    boolean same = true;
    for (; same && rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      if (shift == Blocks.TILE) {
        same = ((a.word(aTile, i) ^ b.word(bTile, i)) & Ranges.word(0, length, row)) == 0;
      } else if (shift == Blocks.SPAN) {
        same = sameRows(a, a.tile(row), b, b.tile(row), row, Blocks.TILE, length);
      } else {
        same = sameRows(a.child(i), 0, b.child(i), 0, row, shift - Blocks.STEP, length);
      }
    }
    return same;
  }

  private static long may(Block block, long tile, int shift) {
    return shift == Blocks.TILE ? block.tileMay(tile) : block.may();
  }

  private static long must(Block block, long tile, int shift) {
    return shift == Blocks.TILE ? block.tileMust(tile) : block.must();
  }
}
