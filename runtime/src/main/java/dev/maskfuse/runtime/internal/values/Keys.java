package dev.maskfuse.runtime.internal.values;

import java.util.Arrays;

/**
 * Every value is handled as a {@code long} <em>key</em>. An integer is its own key. A double's
 * keeps all its bits, and orders it as {@link Math#min} does, with the NaNs beyond the infinities.
 */
public final class Keys {
  /** The keys of the infinities, outside which all are NaN. */
  public static final long LEAST_DOUBLE = of(Double.NEGATIVE_INFINITY);

  public static final long GREATEST_DOUBLE = of(Double.POSITIVE_INFINITY);

  /** The key of -0.0, which comes just before that of 0.0. */
  public static final long NEGATIVE_ZERO = -1;

  private Keys() {}

  /** Returns the key of a double. */
  public static long of(double value) {
    return reorder(Double.doubleToRawLongBits(value));
  }

  /** Returns the double of a key. */
  public static double toDouble(long key) {
    return Double.longBitsToDouble(reorder(key));
  }

  private static long reorder(long bits) {
    return bits ^ (bits >> 63 >>> 1);
  }

  /** Returns the least key of the doubles that are {@code ==} to one. */
  public static long first(double value) {
    return value == 0 ? NEGATIVE_ZERO : of(value);
  }

  /** Returns the greatest. */
  public static long last(double value) {
    return value == 0 ? 0 : of(value);
  }

  /** Returns whether a double's key is that of a NaN. */
  public static boolean isNaN(long key) {
    return reachNaN(key, key);
  }

  /** Returns whether keys from one to another include that of a NaN. */
  public static boolean reachNaN(long least, long greatest) {
    return least < LEAST_DOUBLE || greatest > GREATEST_DOUBLE;
  }

  /** Returns 1 if a key lies from {@code min} to {@code max >= min}, and otherwise 0. */
  public static long within(long key, long min, long max) {
    long width = max - min;
    long distance = key - min;
    // The borrow of the unsigned subtraction width - distance.
    return ~((~width & distance) | ((~width | distance) & (width - distance))) >>> 63;
  }

  /** Returns a bit for each of 64 ints that lies from {@code min} to {@code max >= min}. */
  public static long within(int[] keys, int from, int min, int max) {
    long width = (long) max - min + 1;
    long low = 0;
    long high = 0;
    // Two halves keep the chains of dependent shifts short.
    for (int i = from + 31; i >= from; i--) {
      low = 2 * low + ((Integer.toUnsignedLong(keys[i] - min) - width) >>> 63);
      high = 2 * high + ((Integer.toUnsignedLong(keys[i + 32] - min) - width) >>> 63);
    }
    return high << 32 | low;
  }

  /** Does the same for 64 keys. */
  public static long within(long[] keys, int from, long min, long max) {
    long bits = 0;
    // Reading each word's rows backwards would defeat the prefetcher.
    for (int i = from; i < from + 64; i++) {
      bits = (bits >>> 1) | (within(keys[i], min, max) << 63);
    }
    return bits;
  }

  /** Sorts the first keys of an array, drops the repeats, and returns how many are left. */
  public static int sortDistinct(long[] keys, int size) {
    Arrays.sort(keys, 0, size);
    int distinct = Math.min(1, size);
    for (int i = 1; i < size; i++) {
      if (keys[i] != keys[distinct - 1]) {
        keys[distinct++] = keys[i];
      }
    }
    return distinct;
  }

  /** Returns how many of some sorted and distinct keys are below one, or else at most it. */
  public static int rank(long[] sorted, int size, long key, boolean inclusive) {
    int found = Arrays.binarySearch(sorted, 0, size, key);
    return found < 0 ? ~found : inclusive ? found + 1 : found;
  }
}
