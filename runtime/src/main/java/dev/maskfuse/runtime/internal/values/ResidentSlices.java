package dev.maskfuse.runtime.internal.values;

import java.nio.LongBuffer;

/** Slices on the heap. */
public final class ResidentSlices extends Slices {
  private final long[][] slices;

  /** Takes ownership of one slice or more, lowest bit first. */
  public ResidentSlices(long[][] slices) {
    super(slices.length, slices[0].length);
    this.slices = slices;
  }

  @Override
  public long word(int bit, int index) {
    return slices[bit][index];
  }

  @Override
  void copy(int bit, int from, int count, long[] target) {
    System.arraycopy(slices[bit], from, target, 0, count);
  }

  @Override
  long[] open(int bit, int from, int to, Workspace space) {
    return slices[bit];
  }

  @Override
  public LongBuffer view(int bit) {
    return LongBuffer.wrap(slices[bit]);
  }

  @Override
  long sizeInBytes() {
    return 40 + width() * (20 + 8L * words());
  }
}
