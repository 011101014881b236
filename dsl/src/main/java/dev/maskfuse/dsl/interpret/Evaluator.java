package dev.maskfuse.dsl.interpret;

import dev.maskfuse.dsl.term.WordTest;
import dev.maskfuse.runtime.internal.combine.Descent;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import org.jspecify.annotations.Nullable;

/** Evaluates a plan on the current block or tile of one call's descent. */
final class Evaluator {
  /** With this many words to compute, running plain loops over all 64 is quicker than picking. */
  private static final int WHOLE_TILE_WORDS = 24;

  final int rootShift;

  /** The steps so far, each of about a nanosecond. */
  long work;

  private final Tables tables;
  private final WordTest[] tests;
  private final Descent descent;
  private final long[] summaries;

  /** Made on first use: on sparse data many calls never reach a word. */
  private long @Nullable [][] registers;

  Evaluator(Tables tables, Operand[] inputs, long[] ends, WordTest[] tests, long length) {
    this.tables = tables;
    this.tests = tests;
    rootShift = Blocks.rootShift(length);
    summaries = tables.summaries.newRegisters();
    descent = new Descent(inputs, ends, length, summaries);
  }

  /** Moves to a block or a tile, and returns the children that may hold a row. */
  long enter(long start, int shift) {
    work += summaries.length;
    descent.enter(start, shift);
    return tables.summaries.may(summaries);
  }

  /** Returns the children that hold only rows, straight after {@link #enter}. */
  long must() {
    return tables.summaries.must(summaries);
  }

  Block block(int plane, int shift) {
    return descent.block(plane, shift);
  }

  /** Returns the counted plane that is open in most of some children, or -1 if there is none. */
  int busiest(long children, int shift) {
    int busiest = -1;
    int most = 0;
    for (int plane = 0; plane < tables.planes && most < Long.bitCount(children); plane++) {
      int open = Long.bitCount(children & summaries[2 * plane] & summaries[2 * plane + 1]);
      if (open > most && block(plane, shift).counted() != 0) {
        busiest = plane;
        most = open;
      }
    }
    return busiest;
  }

  /**
   * Returns the children that would be full if a plane were, and empty if it were: its own rows.
   */
  long sameAs(int plane) {
    long may = summaries[2 * plane];
    long mayLack = summaries[2 * plane + 1];
    long same = ~assume(plane, 0, -1L);
    assume(plane, -1L, 0);
    same &= must();
    summaries[2 * plane] = may;
    summaries[2 * plane + 1] = mayLack;
    return same;
  }

  private long assume(int plane, long may, long mayLack) {
    summaries[2 * plane] = may;
    summaries[2 * plane + 1] = mayLack;
    return tables.summaries.may(summaries);
  }

  /** Returns the words of the current tile that it is quickest to compute, given the open ones. */
  long pick(long open) {
    return Long.bitCount(open) >= WHOLE_TILE_WORDS && summaries[2 * tables.window] == -1L
        ? -1L
        : open;
  }

  /** Computes some words of the current tile. The other words of the result are arbitrary. */
  long[] words(long start, long picked) {
    Program program = tables.words;
    long[][] held = registers;
    if (held == null) {
      held = new long[program.registers][];
      for (int i = 0; i < held.length; i++) {
        held[i] = new long[64];
      }
      registers = held;
    }
    work += program.instructions.length * (4L + Long.bitCount(picked));
    for (Program.Instruction step : program.instructions) {
      long[] target = held[step.target()];
      if (step.source() == Program.Source.INPUT) {
        descent.combine(step.operator(), target, step.index(), step.sign(), picked);
      } else if (step.source() == Program.Source.REGISTER) {
        step.operator().words(target, held[step.index()], step.sign(), picked);
      } else if (step.source() == Program.Source.ZERO) {
        step.operator().uniform(target, step.sign(), picked);
      } else {
        for (long rest = picked; rest != 0; rest &= rest - 1) {
          int i = Long.numberOfTrailingZeros(rest);
          target[i] = tests[step.index()].apply(start + 64L * i, target[i]);
        }
      }
    }
    return held[program.result()];
  }
}
