package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Operand;

/** The union or the intersection of some operands. */
public final class PlainJunction extends Junction {
  private final Operand[] operands;

  /** Takes ownership of an array of operands of the given length. */
  public PlainJunction(boolean intersection, Operand[] operands, long length) {
    super(intersection, operands.length, length);
    this.operands = operands;
  }

  @Override
  Node top(int operand) {
    return (Node) operands[operand].top();
  }
}
