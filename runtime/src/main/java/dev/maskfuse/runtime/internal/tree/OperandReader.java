package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;

/** Reads the members of an operand in order, skipping its uniform blocks. */
public final class OperandReader {
  private OperandReader() {}

  /** Sends every member to {@code sink}. */
  public static void read(Operand rows, RowSink sink) {
    read(rows, 0, rows.length(), sink);
  }

  /** Sends the members of {@code [lo, hi)} to {@code sink}. */
  public static void read(Operand rows, long lo, long hi, RowSink sink) {
    read(rows.root(), 0, 0, Blocks.rootShift(rows.length()), lo, hi, sink);
  }

  /** Does the same within one block. */
  static void read(Block block, long start, int shift, long lo, long hi, RowSink sink) {
    read(block, 0, start, shift, lo, hi, sink);
  }

  /** Reads a block or, at the shift of a tile, one of its tiles. */
  private static void read(
      Block block, long tile, long start, int shift, long lo, long hi, RowSink sink) {
    long inside = Ranges.must(lo, hi, start, shift);
    long must = must(block, tile, shift) & inside;
    long rest = may(block, tile, shift) & Ranges.may(lo, hi, start, shift);
    while (rest != 0) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      int taken = Blocks.stretch(must, i);
      if (taken > 0) {
        sink.addRun(row, Blocks.childStart(row, shift, taken));
      } else if (shift == Blocks.TILE) {
        sink.addWord(row, block.word(tile, i) & Ranges.word(lo, hi, row));
      } else if (shift > Blocks.SPAN) {
        read(block.child(i), 0, row, shift - Blocks.STEP, lo, hi, sink);
      } else if (Blocks.has(block.flat() & inside, i)) {
        long first = block.tile(row);
        taken = Blocks.stretch(block.alike(i) & inside, i);
        readFlat(block.words(first), block.offset(first), 64 * taken, row, sink);
      } else {
        read(block, block.tile(row), row, Blocks.TILE, lo, hi, sink);
      }
      rest = Blocks.from(rest, i + Math.max(taken, 1));
    }
  }

  private static void readFlat(long[] words, int from, int size, long start, RowSink sink) {
    for (int i = 0; i < size; ) {
      long word = words[from + i];
      int first = i++;
      if (word != 0 && word != -1L) {
        sink.addWord(start + 64L * first, word);
        continue;
      }
      while (i < size && words[from + i] == word) {
        i++;
      }
      if (word != 0) {
        sink.addRun(start + 64L * first, start + 64L * i);
      }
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
