package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;
import dev.maskfuse.runtime.kernel.Operand;

/** An immutable sequence of bits. Callers keep rows and ranges within its length. */
public sealed interface Bits permits ConstantBits, PlaneBits, RunBits {
  /** Returns the number of bits. */
  long length();

  /** Returns one bit. */
  boolean get(long row);

  /** Returns the set bits of {@code [lo, hi)}. */
  long count(long lo, long hi);

  /** Returns the set bits. */
  default long count() {
    return count(0, length());
  }

  /** Sends the set bits of {@code [lo, hi)} to a sink. */
  void read(long lo, long hi, RowSink sink);

  /** Returns the bits {@code [start, end)}, in constant time. */
  Bits slice(long start, long end);

  /** Returns the complement, in constant time. */
  Bits invert();

  /** Opens the bits for one call of a kernel. */
  Operand open();

  /** Estimates the heap that these bits keep alive. */
  long sizeInBytes();

  /** Returns the set bits as a resident plane. */
  default Plane toPlane() {
    TreeBuilder tree = new TreeBuilder(length());
    read(0, length(), tree);
    return tree.build();
  }
}
