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
  void gather(Picks picks, long[] keys, Workspace space) {
    int base = offset + (int) picks.base;
    for (int j = 0; j < picks.size; j++) {
      keys[j] = Keys.of(array[base + picks.offsets[j]]);
    }
  }

  @Override
  public long within(long row, long min, long max) {
    long bits = 0;
    for (int i = 0; i < 64; i++) {
      bits |= Keys.within(key(row + i), min, max) << i;
    }
    return bits;
  }

  /** Adds the rows of each word of a stretch in order, and each such sum to a total. */
  double add(double total, Stretch stretch, long[] words) {
    for (int i = stretch.from; i < stretch.to; i++) {
      int first = offset + (int) stretch.row(i);
      double sum = 0;
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        sum += array[first + Long.numberOfTrailingZeros(rest)];
      }
      total += sum;
    }
    return total;
  }

  @Override
  long sizeInBytes() {
    return 40 + 8L * array.length;
  }
}
