package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.CursorOperand;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Ranges;
import org.jspecify.annotations.Nullable;

/** Descends the operands of an {@link Expression} together, and fills its registers from them. */
public final class ExpressionOperand extends CursorOperand {

  private final Expression expression;
  private final Operand[] operands;
  private final long[] ends;
  private final long lo;
  private final long hi;
  private final int firstRange;

  /** By level, from the span up, each operand's block. */
  private final Block[][] blocks;

  private final long[] tiles;
  private final long[] mays;
  private final long[] musts;

  /** By register, its words: its buffer, or a shared array if the open ones are uniform. */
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
    this.operands = operands;
    this.ends = ends;
    this.lo = lo;
    this.hi = hi;
    firstRange = Expression.FIRST_OPERAND + operands.length;
    int firstTerm = firstRange + ends.length / 2;
    blocks = new Block[level(Blocks.rootShift(length)) + 1][operands.length];
    tiles = new long[operands.length];
    mays = new long[firstTerm + terms];
    musts = new long[mays.length];
    buffers = new long[firstTerm][];
    registers = new long[mays.length][];
    registers[Expression.RESULT] = words;
    for (int term = firstTerm; term < registers.length; term++) {
      registers[term] = new long[64];
    }
  }

  private static int level(int shift) {
    return (shift - Blocks.SPAN) / Blocks.STEP;
  }

  @Override
  protected void enter(long start, int shift) {
    int level = level(shift);
    int child = (int) (start >>> (shift + Blocks.STEP)) & 63;
    for (int k = 0; k < operands.length; k++) {
      Block block =
          level == blocks.length - 1 ? operands[k].root() : blocks[level + 1][k].child(child);
      blocks[level][k] = block;
      mays[Expression.FIRST_OPERAND + k] = block.may();
      musts[Expression.FIRST_OPERAND + k] = block.must();
    }
    summarise(start, shift);
  }

  @Override
  protected void decode(long start) {
    Block[] spans = blocks[0];
    for (int k = 0; k < operands.length; k++) {
      tiles[k] = spans[k].tile(start);
      mays[Expression.FIRST_OPERAND + k] = spans[k].tileMay(tiles[k]);
      musts[Expression.FIRST_OPERAND + k] = spans[k].tileMust(tiles[k]);
    }
    summarise(start, Blocks.TILE);
    long open = may & ~must;
    if (open != 0) {
      loadRange(Expression.BOUNDS, lo, hi, open, start);
      for (int k = 0; k < operands.length; k++) {
        loadTile(Expression.FIRST_OPERAND + k, spans[k], tiles[k], open);
      }
      for (int k = 0; k < ends.length; k += 2) {
        loadRange(firstRange + k / 2, ends[k], ends[k + 1], open, start);
      }
      expression.compute(registers, open, start);
    }
    for (long decided = ~open; decided != 0; decided &= decided - 1) {
      int i = Long.numberOfTrailingZeros(decided);
      words[i] = -(must >>> i & 1);
    }
  }

  private void summarise(long start, int shift) {
    summariseRange(Expression.BOUNDS, lo, hi, start, shift);
    for (int k = 0; k < ends.length; k += 2) {
      summariseRange(firstRange + k / 2, ends[k], ends[k + 1], start, shift);
    }
    expression.summarise(mays, musts);
    may = mays[Expression.RESULT] & mays[Expression.BOUNDS];
    must = musts[Expression.RESULT] & may;
  }

  private void summariseRange(int register, long from, long to, long start, int shift) {
    mays[register] = Ranges.may(from, to, start, shift);
    musts[register] = Ranges.must(from, to, start, shift);
  }

  private void loadTile(int register, Block span, long tile, long open) {
    if (shareIfUniform(register, open)) {
      return;
    }
    long[] target = ownWords(register);
    long[] source = span.words(tile);
    int offset = span.offset(tile);
    long stored = span.stored(tile);
    if ((stored & open) == -1L) {
      System.arraycopy(source, offset, target, 0, 64);
      return;
    }
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      target[i] = Block.word(source, offset, stored, musts[register], i);
    }
  }

  private void loadRange(int register, long from, long to, long open, long start) {
    if (shareIfUniform(register, open)) {
      return;
    }
    long[] target = ownWords(register);
    for (; open != 0; open &= open - 1) {
      int i = Long.numberOfTrailingZeros(open);
      target[i] = Ranges.word(from, to, start + 64L * i);
    }
  }

  private boolean shareIfUniform(int register, long open) {
    boolean empty = (open & mays[register]) == 0;
    boolean uniform = empty || (open & ~musts[register]) == 0;
    if (uniform) {
      registers[register] = empty ? Node.ZEROS : Node.ONES;
    }
    return uniform;
  }

  private long[] ownWords(int register) {
    long[] buffer = buffers[register];
    if (buffer == null) {
      buffer = new long[64];
      buffers[register] = buffer;
    }
    registers[register] = buffer;
    return buffer;
  }
}
