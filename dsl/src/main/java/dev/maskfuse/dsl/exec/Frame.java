package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import org.jspecify.annotations.Nullable;

/**
 * The state of one descent: the inputs' blocks on the path from the root to the current block or
 * tile, and its summaries.
 */
final class Frame {
  final Executable plan;
  final Arguments arguments;
  final long lo;
  final long hi;
  final int rootShift;

  /** The members within the bounds of the plan's summed inputs, or -1 if they are not stored. */
  final long summedCount;

  private final int size;

  /** By level from spans upwards, then by input. */
  private final Block[] blocks;

  /** The circuit's registers. */
  private final long[] registers;

  /** By input, the current tile of the current span. */
  private final long[] tiles;

  /** The children, of the block that was last entered, in which some input or range is full. */
  long full;

  /** Made on first use: on sparse data many calls never reach a word. */
  private @Nullable Tiles words;

  /** Opens the inputs, at the root. */
  Frame(Executable plan, Arguments arguments, long length, long lo, long hi, boolean sums) {
    this.plan = plan;
    this.arguments = arguments;
    this.lo = lo;
    this.hi = hi;
    rootShift = Blocks.rootShift(length);
    size = plan.inputs.size();
    tiles = new long[size];
    registers = plan.summaries.newRegisters();
    int first = index(rootShift);
    blocks = new Block[first + size];
    for (int input = 0; input < size; input++) {
      set(first, input, plan.inputs.open(input, arguments, length).root());
    }
    long count = plan.summed.length == 0 ? -1 : 0;
    for (int input : plan.summed) {
      if (blocks[first + input].counted() == 0) {
        count = -1;
        break;
      }
      count += sums ? plan.inputs.open(input, arguments, length).storedCount(lo, hi) : 0;
    }
    summedCount = count;
  }

  private int index(int shift) {
    return (shift - Blocks.SPAN) / Blocks.STEP * size;
  }

  private void set(int first, int input, Block block) {
    blocks[first + input] = block;
    registers[2 * input] = block.may();
    registers[2 * input + 1] = ~block.must();
    full |= block.must();
  }

  /** Moves to child {@code i} of the current block with a shift above that of spans. */
  void enterBlock(int shift, int i) {
    int parents = index(shift);
    full = 0;
    for (int input = 0; input < size; input++) {
      set(parents - size, input, blocks[parents + input].child(i));
    }
  }

  /** Moves to a tile of the current span. */
  void enterTile(long row) {
    for (int input = 0; input < size; input++) {
      Block span = blocks[input];
      long tile = span.tile(row);
      tiles[input] = tile;
      registers[2 * input] = span.tileMay(tile);
      registers[2 * input + 1] = ~span.tileMust(tile);
    }
  }

  /** Returns an input's current block at the level of spans or above. */
  Block block(int input, int shift) {
    return blocks[index(shift) + input];
  }

  Block span(int input) {
    return blocks[input];
  }

  long tile(int input) {
    return tiles[input];
  }

  /** Returns the children of what was last entered in which planes meet, or a range lies. */
  long meet(long start, int shift) {
    setRanges(start, shift);
    return plan.summaries.meet(registers);
  }

  /** Returns the children of what was last entered that may hold a row, whatever the bounds. */
  long may(long start, int shift) {
    setRanges(start, shift);
    return plan.summaries.may(registers);
  }

  private void setRanges(long start, int shift) {
    Circuit circuit = plan.summaries;
    for (int index = 0; index < circuit.ranges.length; index++) {
      long from = arguments.lo(circuit.ranges[index]);
      long to = arguments.hi(circuit.ranges[index]);
      registers[circuit.rangeRegister(index)] = Ranges.may(from, to, start, shift);
      long must = Ranges.must(from, to, start, shift);
      registers[circuit.rangeRegister(index) + 1] = ~must;
      full |= must;
    }
  }

  /** Returns those that hold only rows, after {@link #may}. */
  long must() {
    return plan.summaries.must(registers);
  }

  /** Computes some words of the current tile within the bounds: entry j is the j-th of them. */
  long[] words(long start, long picked) {
    if (words == null) {
      words = new Tiles(this);
    }
    return words.evaluate(start, picked);
  }
}
