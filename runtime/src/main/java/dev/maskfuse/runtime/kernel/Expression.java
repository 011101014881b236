package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.combine.ExpressionOperand;

/**
 * An expression that is too large for the parameters and locals of a walk. Generated subclasses
 * evaluate it on numbered registers: the {@link #RESULT}, the {@link #BOUNDS}, the operands from
 * {@link #FIRST_OPERAND}, then the ranges, and last the terms that the subclass stores for itself.
 * They write only to the result and to those terms.
 */
public abstract class Expression {
  /** The register that takes the value of the whole expression. */
  public static final int RESULT = 0;

  /** The register of the rows that matter, all of which lie below the length. */
  public static final int BOUNDS = 1;

  /** The register of the first operand. */
  public static final int FIRST_OPERAND = 2;

  private final int terms;

  /** Asks for registers for some terms. */
  protected Expression(int terms) {
    this.terms = terms;
  }

  /** Evaluates the expression on the summaries of a block or of a tile. */
  public abstract void summarise(long[] may, long[] must);

  /**
   * Evaluates the expression on the open words of the tile whose first row is {@code start}. Each
   * register has 64 words, of which the others are arbitrary.
   */
  public abstract void compute(long[][] words, long open, long start);

  /**
   * Opens the rows of this expression, which are arbitrary outside {@code [lo, hi)}. Allocates up
   * to a tile of words for each register.
   *
   * @param operands opened operands of this length, which nothing else may now descend
   * @param ends the two ends of each range
   */
  public final Operand open(Operand[] operands, long[] ends, long lo, long hi, long length) {
    return new ExpressionOperand(this, terms, operands, ends, lo, hi, length);
  }
}
