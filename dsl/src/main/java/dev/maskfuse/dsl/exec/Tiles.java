package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import org.jspecify.annotations.Nullable;

/** Runs a program on the words of one tile at a time. */
final class Tiles {
  /** With this many words to compute, running plain loops over all 64 is quicker than picking. */
  private static final int WHOLE_TILE_WORDS = 16;

  private final Frame frame;
  private final Program program;
  private final long[][] registers;

  /** By number, each test that has been needed. */
  private final @Nullable WordTest[] tests;

  /** The words being computed. Register entry j is for the j-th of them. */
  private long picked;

  private long start;

  Tiles(Frame frame) {
    this.frame = frame;
    program = frame.plan.words;
    tests = new WordTest[program.tests];
    registers = new long[program.registers][];
    for (int i = 0; i < registers.length; i++) {
      registers[i] = new long[64];
    }
  }

  /** Returns whether to compute all of a tile's words, given the open ones and those in bounds. */
  static boolean isWhole(long open, long inside) {
    return inside == -1L && Long.bitCount(open) >= WHOLE_TILE_WORDS;
  }

  long[] evaluate(long tileStart, long words) {
    start = tileStart;
    picked = words;
    for (Program.Instruction step : program.instructions) {
      long[] target = registers[step.target()];
      if (step.op() == Op.GUARDED) {
        test(step, target);
      } else if (step.register() >= 0) {
        int size = Long.bitCount(words);
        WordLoops.combine(step.op(), target, registers[step.register()], 0, step.sign(), size);
      } else if (step.node().op() == Op.PLANE) {
        int input = step.node().slot();
        WordLoops.combine(
            step.op(), target, frame.span(input), frame.tile(input), step.sign(), words);
      } else {
        combineRange(step, target);
      }
    }
    long[] result = registers[program.result];
    long edges = words & ~Ranges.must(frame.lo, frame.hi, start, Blocks.TILE);
    for (; edges != 0; edges &= edges - 1) {
      int i = Long.numberOfTrailingZeros(edges);
      result[Long.bitCount(words & ((1L << i) - 1))] &=
          Ranges.word(frame.lo, frame.hi, start + 64L * i);
    }
    return result;
  }

  /** Narrows a register, which holds the candidates, to those that pass a test. */
  private void test(Program.Instruction step, long[] words) {
    WordTest test = tests[step.register()];
    if (test == null) {
      test = frame.arguments.bind(step.node().test()).open();
      tests[step.register()] = test;
    }
    int j = 0;
    for (long rest = picked; rest != 0; rest &= rest - 1, j++) {
      words[j] = test.apply(start + 64L * Long.numberOfTrailingZeros(rest), words[j]);
    }
  }

  /** Within the bounds, the constants are ranges too. */
  private void combineRange(Program.Instruction step, long[] target) {
    Expr leaf = step.node();
    long from = leaf.op() == Op.RANGE ? frame.arguments.lo(leaf.slot()) : frame.lo;
    long to =
        leaf.op() == Op.RANGE
            ? frame.arguments.hi(leaf.slot())
            : leaf.op() == Op.NONE ? from : frame.hi;
    WordLoops.combineRange(step.op(), target, from - start, to - start, step.sign(), picked);
  }
}
