package dev.maskfuse.runtime.address;

/**
 * A row address is an unsigned {@code long}: a fragment in the high half, and an offset within that
 * fragment in the low half.
 */
public final class RowAddress {
  /** The greatest fragment, 2<sup>32</sup> - 2. The next is reserved. */
  public static final long MAX_FRAGMENT = (1L << 32) - 2;

  /** The first address of the reserved fragment, and so the end of all others. */
  static final long LIMIT = (MAX_FRAGMENT + 1) << 32;

  private RowAddress() {}

  /**
   * Returns the address of a row.
   *
   * @throws IllegalArgumentException unless {@code 0 <= fragment <= MAX_FRAGMENT} and {@code 0 <=
   *     offset < 2^32}
   */
  public static long of(long fragment, long offset) {
    if (offset >>> 32 != 0) {
      throw new IllegalArgumentException("Offset %s is outside [0, 2^32)".formatted(offset));
    }
    return checkFragment(fragment) << 32 | offset;
  }

  /** Returns an address's fragment. */
  public static long fragment(long address) {
    return address >>> 32;
  }

  /** Returns an address's offset in its fragment. */
  public static long offset(long address) {
    return address & 0xFFFF_FFFFL;
  }

  /** Orders addresses by fragment and then by offset, which {@code <} does not. */
  public static int compare(long a, long b) {
    return Long.compareUnsigned(a, b);
  }

  /** Returns {@code fragment:offset}. */
  public static String toString(long address) {
    return fragment(address) + ":" + offset(address);
  }

  static long checkFragment(long fragment) {
    if (fragment < 0 || fragment > MAX_FRAGMENT) {
      throw new IllegalArgumentException(
          "Fragment %s is outside [0, %s]".formatted(fragment, MAX_FRAGMENT));
    }
    return fragment;
  }

  static void checkRange(long start, long end) {
    if (compare(start, end) > 0 || compare(end, LIMIT) > 0) {
      throw new IllegalArgumentException(
          "Addresses [%s, %s) break start <= end <= %s"
              .formatted(toString(start), toString(end), toString(LIMIT)));
    }
  }
}
