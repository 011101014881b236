package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;
import java.util.Arrays;

/** Compares the members of two operands. */
final class Equality {
  private final long length;
  private final Scatter left = new Scatter(new Slots());
  private final Scatter right = new Scatter(new Slots());

  private Equality(long length) {
    this.length = length;
  }

  /** Returns whether two operands have the same length and members. */
  static boolean holds(Operand a, Operand b) {
    long length = a.length();
    return length == b.length()
        && new Equality(length).same((Node) a.top(), (Node) b.top(), 0, Blocks.rootShift(length));
  }

  private boolean same(Node a, Node b, long start, int shift) {
    long rest = (a.may | b.may) & ~(a.must & b.must) & Ranges.may(0, length, start, shift);
    boolean same = true;
    for (; same && rest != 0; rest &= rest - 1) {
      int i = Long.numberOfTrailingZeros(rest);
      long row = Blocks.childStart(start, shift, i);
      same =
          shift == Blocks.SPAN
              ? sameWords(left.read(a, start, 1L << i), right.read(b, start, 1L << i), row)
              : same(a.child(i), b.child(i), row, shift - Blocks.STEP);
    }
    return same;
  }

  private boolean sameWords(long[] a, long[] b, long start) {
    int whole = WordOutput.index(Math.min(4096, length - start));
    return Arrays.equals(a, 0, whole, b, 0, whole)
        && (whole == 64 || ((a[whole] ^ b[whole]) & ((1L << length) - 1)) == 0);
  }
}
