package dev.maskfuse.runtime.internal.bits;

import java.util.stream.IntStream;

/** Sorts indexes by their keys, in linear time. Those with equal keys keep their order. */
public final class RadixOrder {
  private static final int DIGIT_BITS = 11;

  private RadixOrder() {}

  /** Returns the indexes of some keys in order. */
  public static int[] of(long[] keys) {
    return refine(IntStream.range(0, keys.length).toArray(), keys);
  }

  /**
   * Returns some indexes, one for each key, in the order of their keys. It may reuse their array.
   */
  public static int[] refine(int[] order, long[] keys) {
    long[] current = new long[order.length];
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    boolean sorted = true;
    for (int i = 0; i < order.length; i++) {
      current[i] = keys[order[i]];
      sorted &= current[i] >= greatest;
      least = Math.min(least, current[i]);
      greatest = Math.max(greatest, current[i]);
    }
    if (sorted) {
      return order;
    }
    int digitBits = Math.min(DIGIT_BITS, 34 - Integer.numberOfLeadingZeros(order.length));
    int mask = (1 << digitBits) - 1;
    long[] nextKeys = new long[order.length];
    int[] next = new int[order.length];
    for (int shift = 0;
        shift < 64 - Long.numberOfLeadingZeros(greatest - least);
        shift += digitBits) {
      int[] starts = starts(current, least, shift, mask);
      for (int i = 0; i < order.length; i++) {
        int at = starts[(int) ((current[i] - least) >>> shift) & mask]++;
        nextKeys[at] = current[i];
        next[at] = order[i];
      }
      long[] spareKeys = current;
      current = nextKeys;
      nextKeys = spareKeys;
      int[] spare = order;
      order = next;
      next = spare;
    }
    return order;
  }

  /** Returns, for each digit, how many keys have a lesser one. */
  private static int[] starts(long[] keys, long least, int shift, int mask) {
    int[] starts = new int[mask + 2];
    for (long key : keys) {
      starts[1 + ((int) ((key - least) >>> shift) & mask)]++;
    }
    for (int digit = 1; digit <= mask; digit++) {
      starts[digit] += starts[digit - 1];
    }
    return starts;
  }
}
