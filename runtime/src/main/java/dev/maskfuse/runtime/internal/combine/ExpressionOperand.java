package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.Marker;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Scatter;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.internal.tree.WordSource;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;

/** Fills the registers of an {@link Expression} from a {@link Descent}. */
public final class ExpressionOperand extends CursorOperand implements WordSource {
  private final Expression expression;
  private final Descent descent;

  /** Those of the descent, whose last input is the bounds. */
  private final long[] summaries;

  private final long[] mays;
  private final long[] musts;

  /** By register, the words of the current tile. */
  private final long[][] registers;

  private final long[] ends;
  private final int operands;
  private final int inputs;
  private final Slots markSlots = new Slots();
  private final Marker marker = new Marker(markSlots);
  private final Slots wordSlots = new Slots();
  private final Scatter scatter = new Scatter(wordSlots);

  /** See {@link Expression#open}. */
  public ExpressionOperand(
      Expression expression,
      int terms,
      Operand[] operands,
      long[] ends,
      long lo,
      long hi,
      long length) {
    super(length);
    this.expression = expression;
    long[] withBounds = Arrays.copyOf(ends, ends.length + 2);
    withBounds[ends.length] = lo;
    withBounds[ends.length + 1] = hi;
    this.ends = withBounds;
    this.operands = operands.length;
    inputs = operands.length + withBounds.length / 2;
    summaries = new long[2 * inputs];
    descent = new Descent(operands, withBounds, length, summaries);
    int firstTerm = Expression.FIRST_OPERAND + inputs - 1;
    mays = new long[firstTerm + terms];
    musts = new long[mays.length];
    registers = new long[mays.length][];
    registers[Expression.RESULT] = new long[64];
    for (int term = firstTerm; term < registers.length; term++) {
      registers[term] = new long[64];
    }
  }

  private int register(int input) {
    return input == inputs - 1 ? Expression.BOUNDS : Expression.FIRST_OPERAND + input;
  }

  @Override
  protected void enter(long start, int shift) {
    descent.enter(start, shift);
    for (int input = 0; input < inputs; input++) {
      mays[register(input)] = summaries[2 * input];
      musts[register(input)] = ~summaries[2 * input + 1];
    }
    expression.summarise(mays, musts);
    may = mays[Expression.RESULT] & mays[Expression.BOUNDS];
    must = musts[Expression.RESULT] & may;
  }

  @Override
  protected void send(long tiles, TileSink sink) {
    send(tiles, length(), sink);
  }

  @Override
  public void copy(long row, long[] words, int count) {
    long start = row & -Node.SPAN_ROWS;
    markSlots.moveTo(0);
    marker.start(start, Ranges.may(row, row + 64L * count, start, Blocks.SPAN));
    for (int operand = 0; operand < operands; operand++) {
      marker.add((Node) descent.block(operand, Blocks.SPAN));
      descent.marks[operand] = marker.finish();
    }
    for (int at = 0; at < count; at += 64) {
      System.arraycopy(compute(row + 64L * at), 0, words, at, Math.min(64, count - at));
    }
  }

  private long[] compute(long row) {
    enter(row, Blocks.TILE);
    long open = may & ~must;
    if (open != 0) {
      scatter.start(row & -Node.SPAN_ROWS, 1L << (row >>> Blocks.SPAN));
      for (int input = 0; input < inputs; input++) {
        registers[register(input)] = load(input, open, row);
      }
      expression.compute(registers, open, row);
    }
    long[] words = registers[Expression.RESULT];
    Words.fill(words, 0, must, -1L);
    Words.fill(words, 0, ~may, 0);
    return words;
  }

  private long[] load(int input, long open, long row) {
    boolean empty = (open & summaries[2 * input]) == 0;
    if (empty || (open & summaries[2 * input + 1]) == 0) {
      return empty ? Words.ZEROS : Words.ONES;
    }
    wordSlots.moveTo(input);
    if (input < operands) {
      scatter.add((Node) descent.block(input, Blocks.SPAN));
      return scatter.finish();
    }
    long[] words = wordSlots.current(64);
    int at = 2 * (input - operands);
    for (int i = 0; i < 64; i++) {
      words[i] = Ranges.word(ends[at], ends[at + 1], row + 64L * i);
    }
    return words;
  }
}
