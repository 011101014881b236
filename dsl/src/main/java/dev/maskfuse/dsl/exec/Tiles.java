package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Evaluates a program on the words of one tile at a time, a step at a time. */
final class Tiles {
  /** With this many words to compute, running plain loops over all 64 is quicker than picking. */
  private static final int WHOLE_TILE_WORDS = 32;

  private final Frame frame;
  private final Program program;
  private final long lo;
  private final long hi;

  /** By step, its test, once it has been needed. */
  private final @Nullable WordTest[] tests;

  /** By step, the words of the current tile. Leaves borrow {@link #gathered} instead. */
  private final long[][] registers;

  private final long[] gathered = new long[64];

  /** The words being computed. Register entry j is for the j-th of them. */
  private long picked;

  private int size;
  private long start;

  Tiles(Frame frame, Program program, long lo, long hi) {
    this.lo = lo;
    this.hi = hi;
    tests = new WordTest[program.ops.length];
    this.frame = frame;
    this.program = program;
    registers = new long[program.ops.length + 1][];
  }

  /** Returns the words to compute, given those that are open and those that could be. */
  static long pick(long open, long inside) {
    return inside == -1L && Long.bitCount(open) >= WHOLE_TILE_WORDS ? -1L : open;
  }

  /** Computes some words of the current tile, clipped to the bounds, for a terminal. */
  void evaluate(long tileStart, long words, Terminal terminal) {
    long inside = Ranges.must(lo, hi, tileStart, Blocks.TILE);
    start = tileStart;
    picked = words;
    size = Long.bitCount(picked);

    for (int step = 0; step < program.ops.length; step++) {
      int[] inputs = program.inputs[step];
      for (int i = 0; i < inputs.length; i++) {
        apply(i == 0 ? Op.NONE : program.ops[step], register(step), inputs[i]);
      }
      if (program.ops[step] == Op.GUARDED) {
        test(step);
      }
    }
    int last = Program.step(program.result);
    boolean ready = program.inputs[last].length > 0 && Program.sign(program.result) == 0;
    long[] result = register(ready ? last : program.ops.length);
    if (!ready) {
      apply(Op.NONE, result, program.result);
    }

    for (long edges = picked & ~inside; edges != 0; edges &= edges - 1) {
      int i = Long.numberOfTrailingZeros(edges);
      result[Long.bitCount(picked & ((1L << i) - 1))] &= Ranges.word(lo, hi, start + 64L * i);
    }
    terminal.words(start, picked, result);
  }

  /** Narrows a step's register, which holds the candidates, to those that pass its test. */
  private void test(int step) {
    WordTest test = tests[step];
    if (test == null) {
      test = frame.bindings.bind(program.nodes[step].test());
      tests[step] = test;
    }
    long[] words = register(step);
    int j = 0;
    for (long rest = picked; rest != 0; rest &= rest - 1, j++) {
      words[j] = test.apply(start + 64L * Long.numberOfTrailingZeros(rest), words[j]);
    }
  }

  private long[] register(int step) {
    if (registers[step] == null) {
      registers[step] = new long[64];
    }
    return registers[step];
  }

  /** Combines a reference into {@code target}; {@code NONE} overwrites it. */
  private void apply(Op op, long[] target, int reference) {
    int step = Program.step(reference);
    long[] source = registers[step];
    int from = 0;
    int slot = program.slots[step];
    if (picked == -1L && program.ops[step] == Op.PLANE && isFlat(slot)) {
      source = frame.span(slot).words(frame.tile(slot));
      from = frame.span(slot).offset(frame.tile(slot));
    } else if (program.inputs[step].length == 0) {
      gather(step);
      source = gathered;
    }
    combine(op, target, source, from, Program.sign(reference), size);
  }

  private boolean isFlat(int slot) {
    return Blocks.has(frame.span(slot).flat(), (int) (start >>> Blocks.SPAN));
  }

  private void gather(int step) {
    Op op = program.ops[step];
    int slot = program.slots[step];
    if (op == Op.PLANE) {
      gather(frame.span(slot), frame.tile(slot));
    } else if (op == Op.RANGE || op == Op.WINDOW) {
      long from = op == Op.RANGE ? frame.bindings.lo(slot) : lo;
      long to = op == Op.RANGE ? frame.bindings.hi(slot) : hi;
      int j = 0;
      for (long rest = picked; rest != 0; rest &= rest - 1) {
        long row = start + 64L * Long.numberOfTrailingZeros(rest);
        gathered[j++] = Ranges.word(from, to, row);
      }
    } else {
      Arrays.fill(gathered, op == Op.ALL ? -1L : 0);
    }
  }

  private void gather(Block span, long tile) {
    long[] words = span.words(tile);
    int from = span.offset(tile);
    long stored = span.stored(tile);
    long must = span.tileMust(tile);
    if (picked == -1L) {
      Arrays.fill(gathered, 0);
      for (long rest = span.tileMay(tile); rest != 0; rest &= rest - 1) {
        int i = Long.numberOfTrailingZeros(rest);
        gathered[i] = Block.word(words, from, stored, must, i);
      }
    } else {
      int j = 0;
      for (long rest = picked; rest != 0; rest &= rest - 1) {
        gathered[j++] = Block.word(words, from, stored, must, Long.numberOfTrailingZeros(rest));
      }
    }
  }

  private static void combine(Op op, long[] target, long[] source, int from, long sign, int size) {
    if (op == Op.AND) {
      for (int j = 0; j < size; j++) {
        target[j] &= source[from + j] ^ sign;
      }
    } else if (op == Op.OR) {
      for (int j = 0; j < size; j++) {
        target[j] |= source[from + j] ^ sign;
      }
    } else if (op == Op.XOR) {
      for (int j = 0; j < size; j++) {
        target[j] ^= source[from + j] ^ sign;
      }
    } else {
      for (int j = 0; j < size; j++) {
        target[j] = source[from + j] ^ sign;
      }
    }
  }
}
