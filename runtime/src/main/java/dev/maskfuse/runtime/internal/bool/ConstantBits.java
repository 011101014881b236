package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.internal.bits.RowSink;
import dev.maskfuse.runtime.internal.tree.UniformOperand;
import dev.maskfuse.runtime.kernel.Operand;

/**
 * Bits that are all the same.
 *
 * @param value every bit
 * @param length the number of bits
 */
public record ConstantBits(boolean value, long length) implements Bits {
  @Override
  public boolean get(long row) {
    return value;
  }

  @Override
  public long count(long lo, long hi) {
    return value ? hi - lo : 0;
  }

  @Override
  public void read(long lo, long hi, RowSink sink) {
    if (value && lo < hi) {
      sink.addRun(lo, hi);
    }
  }

  @Override
  public Bits slice(long start, long end) {
    return new ConstantBits(value, end - start);
  }

  @Override
  public Bits invert() {
    return new ConstantBits(!value, length);
  }

  @Override
  public Operand open() {
    return new UniformOperand(value, length);
  }

  @Override
  public long sizeInBytes() {
    return 24;
  }
}
