package dev.maskfuse.runtime.internal.values;

/** Borrowed doubles. */
public final class DoubleArray extends Zone {
  private final double[] array;
  private final int offset;

  /** Takes an array whose row 0 is at an index. */
  public DoubleArray(double[] array, int offset) {
    this.array = array;
    this.offset = offset;
  }

  @Override
  public long key(long row) {
    return Keys.of(array[offset + (int) row]);
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    int first = offset + (int) row;
    for (int i = 0; i < count; i++) {
      keys[i] = Keys.of(array[first + i]);
    }
  }

  @Override
  public void gather(Picks picks, long[] keys, Workspace space) {
    int base = offset + (int) picks.base;
    for (int j = 0; j < picks.size; j++) {
      keys[j] = Keys.of(array[base + picks.offsets[j]]);
    }
  }

  @Override
  long sizeInBytes() {
    return 40 + 8L * array.length;
  }
}
