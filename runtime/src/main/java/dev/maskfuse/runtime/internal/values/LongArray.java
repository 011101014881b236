package dev.maskfuse.runtime.internal.values;

/** Borrowed longs, or the keys of a resident zone that nothing compresses. */
public final class LongArray extends Zone {
  public final long[] array;

  /** What to add to a row for its index. */
  public final int offset;

  /** Takes an array, and what to add to a row for its index. */
  public LongArray(long[] array, int offset) {
    this.array = array;
    this.offset = offset;
  }

  @Override
  public long key(long row) {
    return array[offset + (int) row];
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    System.arraycopy(array, offset + (int) row, keys, 0, count);
  }

  @Override
  void gather(Picks picks, long[] keys, Workspace space) {
    int base = offset + (int) picks.base;
    for (int j = 0; j < picks.size; j++) {
      keys[j] = array[base + picks.offsets[j]];
    }
  }

  @Override
  public long within(long row, long min, long max) {
    return Keys.within(array, offset + (int) row, min, max);
  }

  @Override
  boolean sum(Stretch stretch, long[] words, IntegerSum sum, Workspace space) {
    long highs = 0;
    long lows = 0;
    for (int i = stretch.from; i < stretch.to; i++) {
      int first = offset + (int) stretch.row(i);
      for (long rest = words[i]; rest != 0; rest &= rest - 1) {
        long value = array[first + Long.numberOfTrailingZeros(rest)];
        highs += value >> 32;
        lows += value & IntegerSum.LOW_HALF;
      }
    }
    sum.addHalves(highs, lows);
    return true;
  }

  @Override
  long sizeInBytes() {
    return 40 + 8L * array.length;
  }
}
