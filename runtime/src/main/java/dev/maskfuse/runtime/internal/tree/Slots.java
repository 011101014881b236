package dev.maskfuse.runtime.internal.tree;

import java.util.Arrays;

/**
 * Numbered arrays of words, which are reused. They are kept by number, since storing a reference in
 * an object as long-lived as a pool's member costs a memory barrier.
 */
public final class Slots {
  private static final int KEPT = 64;
  private static final long[] NONE = {};

  private long[][] arrays = {};
  private int slot;

  /** Sets the number of the current array. */
  public void moveTo(int number) {
    slot = number;
  }

  /** Moves to the next array. */
  public void advance() {
    slot++;
  }

  /** Returns the current array, whose contents are lost if it has to grow to a size. */
  public long[] current(int size) {
    return slot < arrays.length && arrays[slot].length >= size ? arrays[slot] : grow(size);
  }

  /** Does the same, and moves to the next. */
  public long[] take(int size) {
    long[] array = current(size);
    slot++;
    return array;
  }

  private long[] grow(int size) {
    if (slot >= arrays.length) {
      int old = arrays.length;
      arrays = Arrays.copyOf(arrays, Math.max(slot + 1, 2 * old));
      Arrays.fill(arrays, old, arrays.length, NONE);
    }
    arrays[slot] = new long[Integer.highestOneBit(2 * Math.max(64, size) - 1)];
    return arrays[slot];
  }

  /** Drops all but the first few arrays. */
  public void trim() {
    if (arrays.length > KEPT) {
      arrays = Arrays.copyOf(arrays, KEPT);
    }
  }
}
