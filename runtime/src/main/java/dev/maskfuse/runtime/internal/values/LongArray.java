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
  public void gather(Picks picks, long[] keys, Workspace space) {
    int base = offset + (int) picks.base;
    for (int j = 0; j < picks.size; j++) {
      keys[j] = array[base + picks.offsets[j]];
    }
  }

  @Override
  long sizeInBytes() {
    return 40 + 8L * array.length;
  }
}
