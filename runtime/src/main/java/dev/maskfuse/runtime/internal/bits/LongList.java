package dev.maskfuse.runtime.internal.bits;

import java.util.Arrays;

/** A growable array of longs. */
public final class LongList {
  /** The longest array, of any type, that every JVM can make. */
  public static final int MAX_SIZE = Integer.MAX_VALUE - 8;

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
      long wanted = Math.max(12, 2L * values.length);
      values = Arrays.copyOf(values, capacity((long) size + more, wanted));
    }
  }

  /** Does the same in larger steps, for a list that is reused and has a greatest size. */
  public void reserve(int more, int most) {
    if (values.length - size < more) {
      values = Arrays.copyOf(values, Math.min(most, 8 * (size + more)));
    }
  }

  /** Returns the size of an array for {@code needed} values. Only runs can be too many for one. */
  static int capacity(long needed, long wanted) {
    if (needed > MAX_SIZE) {
      throw new IllegalStateException(
          "%s runs do not fit an array, which holds %s. Keep these rows as bits."
              .formatted(needed, MAX_SIZE));
    }
    return (int) Math.min(Math.max(needed, wanted), MAX_SIZE);
  }
}
