package dev.maskfuse.runtime.internal;

import java.util.Arrays;

/** A growable array of longs. */
public final class LongList {
  private static final long[] NONE = {};

  private long[] values = NONE;
  private int size;

  /** Creates an empty list. */
  public LongList() {}

  /** Returns the number of values. */
  public int size() {
    return size;
  }

  /** Returns a value. */
  public long get(int index) {
    return values[index];
  }

  /** Replaces a value. */
  public void set(int index, long value) {
    values[index] = value;
  }

  /** Appends a value. */
  public void add(long value) {
    reserve(1);
    values[size++] = value;
  }

  /** Appends {@code source[from, from + count)}. */
  public void addAll(long[] source, int from, int count) {
    reserve(count);
    System.arraycopy(source, from, values, size, count);
    size += count;
  }

  /** Drops the values from an index on, or takes in those written to the {@link #array}. */
  public void resize(int newSize) {
    size = newSize;
  }

  /** Returns the backing array, which is valid until the list grows. */
  public long[] array() {
    return values;
  }

  /** Returns a copy of the values. */
  public long[] toArray() {
    return Arrays.copyOf(values, size);
  }

  /** Makes room for more values. */
  public void reserve(int more) {
    if (values.length - size < more) {
      long wanted = Math.max(Math.max(12, 2L * values.length), (long) size + more);
      values = Arrays.copyOf(values, (int) Math.min(wanted, Integer.MAX_VALUE - 8));
    }
  }
}
