package dev.maskfuse.dsl.interpret;

import dev.maskfuse.runtime.internal.combine.Descent;
import dev.maskfuse.runtime.kernel.Batch;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Region;
import dev.maskfuse.runtime.kernel.Sieve;
import org.jspecify.annotations.Nullable;

/** Evaluates a plan on the current block or batch of one call's descent. */
final class Evaluator {
  /** The steps for each register of a block, and for marking a plane. */
  private static final int BLOCK_WORK = 4;

  private static final int MARK_WORK = 32;

  final int rootShift;
  final Batch batch;
  final @Nullable Sieve sieve;

  /** The steps so far, each of about a nanosecond. */
  long work;

  private final Tables tables;
  private final long[] ends;

  private final Descent descent;
  private final long[] summaries;

  /** By register, its own array in the batch, or a shared one of uniform words. */
  private final long[][] registers;

  Evaluator(
      Tables tables,
      Operand[] inputs,
      long[] ends,
      @Nullable Sieve sieve,
      long length,
      Batch batch) {
    this.tables = tables;
    this.ends = ends;
    this.sieve = sieve;
    this.batch = batch;
    rootShift = Blocks.rootShift(length);
    summaries = tables.summaries.newRegisters();
    descent = new Descent(inputs, ends, length, summaries);
    registers = new long[tables.words.registers][];
    batch.expectArrays(registers.length);
  }

  /** Moves to a block, and returns the children that may hold a row. */
  long enter(long start, int shift) {
    work += (shift == Blocks.TILE ? 1L : BLOCK_WORK) * summaries.length;
    descent.enter(start, shift);
    if (sieve != null && shift == Blocks.TILE) {
      tables.summaries.setSieve(summaries, -1L, 0);
    } else if (sieve != null) {
      sieve.enter(batch, start, shift);
      tables.summaries.setSieve(summaries, sieve.may(), sieve.must());
    }
    return tables.summaries.may(summaries);
  }

  /** Returns the children that hold only rows, straight after {@link #enter}. */
  long must() {
    return tables.summaries.must(summaries);
  }

  Region block(int plane, int shift) {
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

  /** Picks the words of the batch's window, and leaves out the full ones if the caller allows. */
  void pick(long start, boolean takesFull) {
    long tiles = batch.tilesToPick();
    for (int plane = 0; tiles != 0 && plane < tables.planes; plane++) {
      work += MARK_WORK;
      descent.marks[plane] = batch.mark(block(plane, Blocks.SPAN)).marks();
    }
    for (; tiles != 0; tiles &= tiles - 1) {
      int i = Long.numberOfTrailingZeros(tiles);
      batch.pick(
          i, enter(Blocks.childStart(start, Blocks.SPAN, i), Blocks.TILE), takesFull ? must() : 0);
    }
  }

  /** Returns those of some of the batch's rows that pass any sieve. */
  long[] sift(long[] candidates) {
    return sieve == null ? candidates : sieve.keep(batch, candidates);
  }

  /** Computes the batch's words, but for the sieve. */
  long[] candidates() {
    Program program = tables.words;
    work += program.instructions.length * (16L + batch.size() / 4);
    for (Program.Instruction step : program.instructions) {
      registers[step.target()] = combine(step);
    }
    batch.into(registers.length);
    return registers[program.result()];
  }

  private long[] combine(Program.Instruction step) {
    Bitwise operator = step.operator();
    long[] left = registers[step.target()];
    if (operator == Bitwise.AND && Batch.isNone(left)) {
      return left;
    }
    boolean loads =
        step.sign() == 0
            && (operator == Bitwise.COPY || (operator != Bitwise.AND && Batch.isNone(left)));
    batch.into(loads ? step.target() : registers.length);
    long[] right = read(step);
    if (loads && step.source() != Program.Source.REGISTER) {
      return right;
    }
    if (Batch.isNone(right)
        && operator != Bitwise.COPY
        && (operator == Bitwise.AND || step.sign() == 0)) {
      return operator == Bitwise.AND && step.sign() == 0 ? right : left;
    }
    long[] result = batch.into(step.target()).result();
    operator.apply(left, right, step.sign(), result, batch.size());
    return result;
  }

  private long[] read(Program.Instruction step) {
    int index = step.indexes()[0];
    if (step.source() == Program.Source.REGISTER) {
      return registers[index];
    }
    if (step.source() == Program.Source.RANGE) {
      return batch.range(ends[2 * (index - tables.planes)], ends[2 * (index - tables.planes) + 1]);
    }
    if (step.source() == Program.Source.PLANES) {
      for (int plane : step.indexes()) {
        batch.read(block(plane, Blocks.SPAN));
      }
    }
    return batch.words();
  }
}
