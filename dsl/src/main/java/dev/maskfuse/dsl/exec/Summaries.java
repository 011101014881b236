package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.kernel.Ranges;

/** Evaluates a program on the summaries of one block at a time. */
final class Summaries {
  private final Frame frame;
  private final Program program;

  /** May and must, by step: a reference indexes its step's pair. */
  private final long[] pairs;

  Summaries(Frame frame, Program program) {
    this.frame = frame;
    this.program = program;
    pairs = new long[2 * program.ops.length];
  }

  /** Evaluates the current block of a level, replacing the previous results. */
  void evaluate(long start, int shift) {
    for (int step = 0; step < program.ops.length; step++) {
      Op op = program.ops[step];
      int slot = program.slots[step];
      long may = 0;
      long must = 0;
      if (op == Op.PLANE) {
        may = frame.may(slot, shift);
        must = frame.must(slot, shift);
      } else if (op == Op.AND || op == Op.ALL) {
        may = -1L;
        must = -1L;
        for (int input : program.inputs[step]) {
          may &= may(input);
          must &= must(input);
        }
      } else if (op == Op.OR) {
        for (int input : program.inputs[step]) {
          may |= may(input);
          must |= must(input);
        }
      } else if (op == Op.XOR) {
        long open = 0;
        for (int input : program.inputs[step]) {
          open |= open(Program.step(input));
          must ^= must(input);
        }
        may = must | open;
        must &= ~open;
      } else if (op == Op.PREDICATE) {
        may = -1L;
      } else if (op == Op.RANGE) {
        may = Ranges.may(frame.bindings.lo(slot), frame.bindings.hi(slot), start, shift);
        must = Ranges.must(frame.bindings.lo(slot), frame.bindings.hi(slot), start, shift);
      }
      pairs[2 * step] = may;
      pairs[2 * step + 1] = must;
    }
  }

  /** The complement of a step swaps its pair and inverts it. */
  long may(int reference) {
    return pairs[reference] ^ Program.sign(reference);
  }

  long must(int reference) {
    return pairs[reference ^ 1] ^ Program.sign(reference);
  }

  private long open(int step) {
    return pairs[2 * step] & ~pairs[2 * step + 1];
  }
}
