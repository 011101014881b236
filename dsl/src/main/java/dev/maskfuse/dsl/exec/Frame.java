package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
/** The open operands of one call, and their nodes on the path from the root to the current block. */
final class Frame {
  final Program program;
  final Bindings bindings;
  final int rootShift;

  /** By step; only planes have an entry. */
  final Operand[] operands;

  private final long[] nodes;

  Frame(Program program, Bindings bindings, long length) {
    this.program = program;
    this.bindings = bindings;
    rootShift = Blocks.rootShift(length);
    operands = new Operand[program.ops.length];
    nodes = new long[index(0, rootShift + Blocks.STEP)];
    for (int step : program.planes) {
      operands[step] = bindings.open(program.slots[step]);
      nodes[index(step, rootShift)] = operands[step].root();
    }
  }

  /** Returns a plane's node in the current block of a level. */
  long node(int step, int shift) {
    return nodes[index(step, shift)];
  }

  /** Makes child {@code i} the current block of the level below. */
  void descend(int shift, int i) {
    for (int step : program.planes) {
      nodes[index(step, shift - Blocks.STEP)] = operands[step].child(node(step, shift), i);
    }
  }

  long lo(int step) {
    return bindings.lo(program.slots[step]);
  }

  long hi(int step) {
    return bindings.hi(program.slots[step]);
  }

  private int index(int step, int shift) {
    return (shift / Blocks.STEP - 1) * operands.length + step;
  }
}
