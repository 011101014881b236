package dev.maskfuse.runtime.internal.values;

/** Borrowed ints. */
public final class IntArray extends Zone {
  /** A loop that picks rows takes this many at a step, there or not, which is easier to predict. */
  private static final int STEP = 4;

  public final int[] array;

  /** The index of row 0. */
  public final int offset;

  /** Takes an array whose row 0 is at an index. */
  public IntArray(int[] array, int offset) {
    this.array = array;
    this.offset = offset;
  }

  @Override
  public long key(long row) {
    return array[offset + (int) row];
  }

  @Override
  public void read(long row, int count, long[] keys, Workspace space) {
    // A copy fetches memory faster than the loop that widens can.
    int[] copy = space.narrowKeys;
    System.arraycopy(array, offset + (int) row, copy, 0, count);
    for (int i = 0; i < count; i++) {
      keys[i] = copy[i];
    }
  }

  @Override
  public void read(long row, int count, int[] keys, Workspace space) {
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
    return Keys.within(array, offset + (int) row, (int) min, (int) max);
  }

  @Override
  boolean sum(Stretch stretch, long[] words, IntegerSum sum, Workspace space) {
    long total = 0;
    for (int i = stretch.from; i < stretch.to; i++) {
      total += sum(stretch.row(i), words[i]);
    }
    sum.add(total);
    return true;
  }

  /** Returns the sum of a word's rows. It reads only those and the word's first. */
  public long sum(long row, long word) {
    int first = offset + (int) row;
    long sum = 0;
    while (word != 0) {
      for (int step = 0; step < STEP; step++, word &= word - 1) {
        sum += array[first + (Long.numberOfTrailingZeros(word) & 63)] & ((word | -word) >> 63);
      }
    }
    return sum;
  }

  @Override
  long sizeInBytes() {
    return 40 + 4L * array.length;
  }
}
