package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;

/**
 * Strictly rising run ends, in the narrowest array that holds them. Each is stored less one, so
 * that 2<sup>32</sup> fits an unsigned int.
 */
public final class RunEnds {
  private static final byte[] NO_BYTES = {};
  private static final char[] NO_CHARS = {};
  private static final int[] NO_INTS = {};

  // At most one of these is not empty.
  private final byte[] bytes;
  private final char[] chars;
  private final int[] ints;

  /** The rows of runs 0, 2, 4 and so on. */
  final long evenRows;

  private RunEnds(long[] ends, int size, long last, long evenRows) {
    this.evenRows = evenRows;
    bytes = last <= 1 << 8 ? new byte[size] : NO_BYTES;
    chars = last > 1 << 8 && last <= 1 << 16 ? new char[size] : NO_CHARS;
    ints = last > 1 << 16 ? new int[size] : NO_INTS;
    for (int i = 0; i < bytes.length; i++) {
      bytes[i] = (byte) (ends[i] - 1);
    }
    for (int i = 0; i < chars.length; i++) {
      chars[i] = (char) (ends[i] - 1);
    }
    for (int i = 0; i < ints.length; i++) {
      ints[i] = (int) (ends[i] - 1);
    }
  }

  /** Checks and copies the first ends of an array. */
  public static RunEnds of(long[] ends, int size) {
    long previous = 0;
    long evenRows = 0;
    for (int i = 0; i < size; i++) {
      if (ends[i] <= previous || ends[i] > Plane.MAX_LENGTH) {
        throw new IllegalArgumentException(
            "Run ends must rise strictly from 0 to at most 2^32, but end %s is %s, after %s"
                .formatted(i, ends[i], previous));
      }
      evenRows += (ends[i] - previous) & ((i & 1) - 1);
      previous = ends[i];
    }
    return new RunEnds(ends, size, previous, evenRows);
  }

  int size() {
    return bytes.length + chars.length + ints.length;
  }

  long get(int run) {
    if (ints.length != 0) {
      return Integer.toUnsignedLong(ints[run]) + 1;
    }
    return (chars.length != 0 ? chars[run] : Byte.toUnsignedInt(bytes[run])) + 1L;
  }

  long last() {
    return size() == 0 ? 0 : get(size() - 1);
  }

  /** Returns the run that holds a row before the last end. */
  int find(long row) {
    return find(row, 0, size() - 1);
  }

  /** Returns the same for a run not before {@code from}, in time that follows its distance. */
  int findFrom(long row, int from) {
    int step = 1;
    while (step < size() - from && get(from + step - 1) <= row) {
      from += step;
      step = Math.min(2 * step, 1 << 29);
    }
    return find(row, from, (int) Math.min(size() - 1, (long) from + step - 1));
  }

  private int find(long row, int first, int last) {
    while (first < last) {
      int mid = (first + last) >>> 1;
      if (get(mid) > row) {
        last = mid;
      } else {
        first = mid + 1;
      }
    }
    return first;
  }

  long sizeInBytes() {
    return 48 + bytes.length + 2L * chars.length + 4L * ints.length;
  }
}
