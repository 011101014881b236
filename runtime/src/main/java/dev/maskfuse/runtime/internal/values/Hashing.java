package dev.maskfuse.runtime.internal.values;

import java.util.concurrent.ThreadLocalRandom;

/** Spreads keys over a table. No answer and no stored byte depends on how. */
public final class Hashing {
  /** Differs in each process, so that no fixed set of keys always collides. */
  private static final long SEED = ThreadLocalRandom.current().nextLong();

  private static final long MULTIPLIER = 0x9E37_79B9_7F4A_7C15L;

  private Hashing() {}

  /** Returns an index of 1 to 31 bits. */
  public static int index(long key, int bits) {
    return (int) (hash(key) >>> -bits);
  }

  /** Returns a hash whose high bits are the best. */
  public static long hash(long key) {
    long mixed = (key ^ SEED) * MULTIPLIER;
    return (mixed ^ mixed >>> 32) * MULTIPLIER;
  }
}
