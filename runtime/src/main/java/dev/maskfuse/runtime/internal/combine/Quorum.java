package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Expression;
import java.util.Arrays;

/**
 * The rows that are in at least k of some operands. Each row has a counter, in bit slices, that
 * starts k short of overflowing.
 */
public final class Quorum extends Expression {
  private final int size;
  private final int start;
  private final long[][] slices;
  private final long[] carries = new long[64];

  /** The may and the must of an operand and of the result, which are counted as two words. */
  private final long[] summary = new long[2];

  private final long[] reached = new long[2];

  /** Takes a k of 2 or more. */
  public Quorum(int k, int size) {
    super(0);
    assert k >= 2 : k;
    this.size = size;
    slices = new long[32 - Integer.numberOfLeadingZeros(k - 1)][64];
    start = -k;
  }

  @Override
  public void summarise(long[] may, long[] must) {
    reset(reached);
    for (int register = FIRST_OPERAND; register < FIRST_OPERAND + size; register++) {
      if (may[register] != 0) {
        summary[0] = may[register];
        summary[1] = must[register];
        add(summary, reached);
      }
    }
    may[RESULT] = reached[0];
    must[RESULT] = reached[1];
  }

  @Override
  public void compute(long[][] words, long open, long row) {
    reset(words[RESULT]);
    for (int register = FIRST_OPERAND; register < FIRST_OPERAND + size; register++) {
      if (words[register] != Words.ZEROS) {
        add(words[register], words[RESULT]);
      }
    }
  }

  private void reset(long[] result) {
    Arrays.fill(result, 0);
    for (int bit = 0; bit < slices.length; bit++) {
      Arrays.fill(slices[bit], 0, result.length, -(start >>> bit & 1));
    }
  }

  private void add(long[] rows, long[] result) {
    int count = result.length;
    System.arraycopy(rows, 0, carries, 0, count);
    for (long[] slice : slices) {
      for (int i = 0; i < count; i++) {
        slice[i] ^= carries[i];
        carries[i] &= ~slice[i];
      }
    }
    for (int i = 0; i < count; i++) {
      result[i] |= carries[i];
    }
  }
}
