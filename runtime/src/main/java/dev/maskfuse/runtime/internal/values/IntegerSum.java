package dev.maskfuse.runtime.internal.values;

/** An exact sum of up to 2<sup>32</sup> longs, as {@code high * 2^32 + low}. */
public final class IntegerSum {
  static final long LOW_HALF = 0xFFFF_FFFFL;

  private long high;
  private long low;

  /** Returns whether the sum of two longs does not fit one. */
  public static boolean overflows(long left, long right) {
    long sum = left + right;
    return ((left ^ sum) & (right ^ sum)) < 0;
  }

  void clear() {
    high = 0;
    low = 0;
  }

  /** Adds one long. */
  public void add(long value) {
    add(value, 1);
  }

  /** Adds a value up to a zone's rows times. */
  void add(long value, int times) {
    addHalves((value >> 32) * times, (value & LOW_HALF) * times);
  }

  void add(long[] values, int count) {
    long highs = 0;
    long lows = 0;
    for (int i = 0; i < count; i++) {
      highs += values[i] >> 32;
      lows += values[i] & LOW_HALF;
    }
    addHalves(highs, lows);
  }

  void addHalves(long highs, long lows) {
    high += highs + ((low + lows) >>> 32);
    low = (low + lows) & LOW_HALF;
  }

  /** Returns the sum modulo 2^64. */
  public long wrapped() {
    return high << 32 | low;
  }

  /** Returns how many times 2^64 the sum is more than that. */
  public long wraps() {
    return (high >> 32) - (wrapped() >> 63);
  }

  /**
   * Returns the sum.
   *
   * @throws ArithmeticException that names what was summed, if it does not fit
   */
  public long toLong(String name) {
    return toLong(name, high, low);
  }

  /** Does the same for a sum of signed high halves and one of unsigned low halves. */
  public static long toLong(String name, long high, long low) {
    long top = high + (low >>> 32);
    if (top != (int) top) {
      throw new ArithmeticException("The sum of " + name + " does not fit a long");
    }
    return top << 32 | (low & LOW_HALF);
  }
}
