package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Region;

/** No rows or every row, in a few bytes. */
public final class UniformOperand extends Operand {
  /** Every row of the greatest length. */
  public static final UniformOperand ALL = new UniformOperand(true, Plane.MAX_LENGTH);

  /** No rows of the greatest length. */
  public static final UniformOperand NONE = new UniformOperand(false, Plane.MAX_LENGTH);

  private final boolean full;

  /** Makes an operand that any number of calls may share. */
  public UniformOperand(boolean full, long length) {
    super(length);
    this.full = full;
  }

  @Override
  public Region top() {
    return full ? Branch.FULL : Branch.EMPTY;
  }

  @Override
  public Block root() {
    return full ? ExpandedBlock.FULL : ExpandedBlock.EMPTY;
  }

  @Override
  public long count(long lo, long hi) {
    return full ? hi - lo : 0;
  }

  @Override
  public long storedCount(long lo, long hi) {
    return count(lo, hi);
  }

  @Override
  public boolean any(long lo, long hi) {
    return count(lo, hi) != 0;
  }
}
