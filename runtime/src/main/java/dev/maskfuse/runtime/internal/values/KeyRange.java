package dev.maskfuse.runtime.internal.values;

/** The least and the greatest of the keys that it has been offered. */
public final class KeyRange {
  public long least = Long.MAX_VALUE;
  public long greatest = Long.MIN_VALUE;

  /** Returns whether it has been offered none. */
  public boolean isEmpty() {
    return least > greatest;
  }

  void clear() {
    least = Long.MAX_VALUE;
    greatest = Long.MIN_VALUE;
  }

  /** Widens the range to reach a key. */
  public void offer(long key) {
    least = Math.min(least, key);
    greatest = Math.max(greatest, key);
  }

  /** Widens it to reach the first keys of an array. */
  public void offer(long[] keys, int count) {
    long low = least;
    long high = greatest;
    for (int i = 0; i < count; i++) {
      low = Math.min(low, keys[i]);
      high = Math.max(high, keys[i]);
    }
    least = low;
    greatest = high;
  }
}
