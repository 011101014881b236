package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Fills the registers of an {@link Expression} from a {@link Descent}. */
public final class ExpressionOperand extends CursorOperand {
  private final Expression expression;
  private final Descent descent;

  /** Those of the descent, whose last input is the bounds. */
  private final long[] summaries;

  private final long[] mays;
  private final long[] musts;

  /** By register, its words: a buffer, or a shared array if the open ones are uniform. */
  private final long[][] registers;

  private final long[] @Nullable [] buffers;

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
    buffers = new long[operands.length + withBounds.length / 2][];
    summaries = new long[2 * buffers.length];
    descent = new Descent(operands, withBounds, length, summaries);
    int firstTerm = Expression.FIRST_OPERAND + buffers.length - 1;
    mays = new long[firstTerm + terms];
    musts = new long[mays.length];
    registers = new long[mays.length][];
    registers[Expression.RESULT] = words;
    for (int term = firstTerm; term < registers.length; term++) {
      registers[term] = new long[64];
    }
  }

  private int register(int input) {
    return input == buffers.length - 1 ? Expression.BOUNDS : Expression.FIRST_OPERAND + input;
  }

  @Override
  protected void enter(long start, int shift) {
    descent.enter(start, shift);
    for (int input = 0; input < buffers.length; input++) {
      mays[register(input)] = summaries[2 * input];
      musts[register(input)] = ~summaries[2 * input + 1];
    }
    expression.summarise(mays, musts);
    may = mays[Expression.RESULT] & mays[Expression.BOUNDS];
    must = musts[Expression.RESULT] & may;
  }

  @Override
  protected void decode(long start) {
    enter(start, Blocks.TILE);
    long open = may & ~must;
    if (open != 0) {
      for (int input = 0; input < buffers.length; input++) {
        registers[register(input)] = load(input, open);
      }
      expression.compute(registers, open, start);
    }
    Words.fill(words, 0, must, -1L);
    Words.fill(words, 0, ~may, 0);
  }

  private long[] load(int input, long open) {
    boolean empty = (open & summaries[2 * input]) == 0;
    if (empty || (open & summaries[2 * input + 1]) == 0) {
      return empty ? Node.ZEROS : Node.ONES;
    }
    long[] buffer = buffers[input];
    if (buffer == null) {
      buffer = new long[64];
      buffers[input] = buffer;
    }
    descent.combine(Bitwise.COPY, buffer, input, 0, open);
    return buffer;
  }
}
