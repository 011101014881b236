package dev.maskfuse.dsl.exec;

import java.util.Arrays;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.kernel.Operand;
/** Counts, without opening them, the children in which the result depends on a single plane. */
final class StoredCounts {
  private final Frame frame;
  private final Program program;
  private final Summaries summaries;

  /** By step, the children in which its rows can still change the result. */
  private final long[] live;

  private final long[] values;

  StoredCounts(Frame frame, Summaries summaries) {
    this.frame = frame;
    this.summaries = summaries;
    program = frame.program;
    live = new long[program.ops.length];
    values = new long[program.ops.length];
  }

  /** Counts what it can of some open children of the block just summarised, and returns those. */
  long add(int shift, long open, CountTerminal terminal) {
    long alone = findAlone(open);
    if (alone == 0) {
      return 0;
    }
    // In such a child the result is the plane, its complement or, as in a ^ a, a constant.
    long whereSet = resultAssuming(0);
    long whereClear = resultAssuming(1);
    for (int step : program.planes) {
      long own = live[step] & alone;
      if (own != 0) {
        Operand plane = frame.operands[step];
        long node = frame.node(step, shift);
        terminal.count +=
            plane.countChildren(node, own & whereSet)
                + plane.countMissing(node, own & whereClear, shift);
      }
    }
    return alone;
  }

  private long findAlone(long open) {
    Arrays.fill(live, 0);
    live[Program.step(program.result)] = open;
    long seen = 0;
    long several = 0;
    for (int step = live.length - 1; step >= 0; step--) {
      long own = live[step] & summaries.open(step);
      live[step] = own;
      for (int input : program.inputs[step]) {
        live[Program.step(input)] |= own;
      }
      if (program.inputs[step].length == 0) {
        several |= program.ops[step] == Op.PLANE ? seen & own : own;
        seen |= own;
      }
    }
    return open & ~several;
  }

  /** Evaluates the program with every open leaf set (0, its may) or clear (1, its must). */
  private long resultAssuming(int half) {
    for (int step = 0; step < values.length; step++) {
      Op op = program.ops[step];
      long value = op == Op.AND ? -1L : 0;
      if (program.inputs[step].length == 0) {
        value = half == 0 ? summaries.may(step << 1) : summaries.must(step << 1);
      }
      for (int input : program.inputs[step]) {
        long other = values[Program.step(input)] ^ Program.sign(input);
        value = op == Op.AND ? value & other : op == Op.OR ? value | other : value ^ other;
      }
      values[step] = value;
    }
    return values[Program.step(program.result)] ^ Program.sign(program.result);
  }
}
