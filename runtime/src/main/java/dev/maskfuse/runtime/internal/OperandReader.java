package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
/** Reads the members of an operand in order, skipping its uniform blocks. */
public final class OperandReader {
  private OperandReader() {}

  /** Sends every member to {@code sink}. */
  public static void read(Operand rows, RowSink sink) {
    read(rows, rows.root(), 0, Blocks.rootShift(rows.length()), sink);
  }

  private static void read(Operand rows, long node, long start, int shift, RowSink sink) {
    long length = rows.length();
    long must = rows.must(node) & Ranges.must(0, length, start, shift);
    long rest = rows.may(node) & Ranges.may(0, length, start, shift);
    while (rest != 0) {
      int i = Long.numberOfTrailingZeros(rest);
      long from = Blocks.childStart(start, shift, i);
      int full = Blocks.stretch(must, i);
      if (full > 0) {
        sink.addRun(from, Blocks.childStart(from, shift, full));
      } else if (shift == Blocks.TILE) {
        sink.addWord(from, rows.word(node, i) & Ranges.word(0, length, from));
      } else {
        read(rows, rows.child(node, i), from, shift - Blocks.STEP, sink);
      }
      rest = Blocks.from(rest, i + Math.max(full, 1));
    }
  }

  /** Returns whether two operands have the same length and members. */
  public static boolean sameRows(Operand a, Operand b) {
    return a.length() == b.length()
        && sameRows(a, a.root(), b, b.root(), 0, Blocks.rootShift(a.length()));
  }

  private static boolean sameRows(
      Operand a, long aNode, Operand b, long bNode, long start, int shift) {
    long rest =
        (a.may(aNode) | b.may(bNode))
            & ~(a.must(aNode) & b.must(bNode))
            & Ranges.may(0, a.length(), start, shift);
    for (; rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long from = Blocks.childStart(start, shift, i);
      boolean same =
          shift == Blocks.TILE
              ? ((a.word(aNode, i) ^ b.word(bNode, i)) & Ranges.word(0, a.length(), from)) == 0
              : sameRows(a, a.child(aNode, i), b, b.child(bNode, i), from, shift - Blocks.STEP);
      if (!same) {
        return false;
      }
    }
    return true;
  }
}
