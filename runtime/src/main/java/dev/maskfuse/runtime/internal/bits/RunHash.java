package dev.maskfuse.runtime.internal.bits;

import dev.maskfuse.runtime.RunConsumer;

/** Hashes a set by its maximal runs, so that every representation of it agrees. */
public final class RunHash implements RunConsumer {
  private long hash;

  /** Starts from whatever else is part of the value. */
  public RunHash(long seed) {
    hash = seed;
  }

  @Override
  public void accept(long start, long end) {
    hash = (hash * 31 + start) * 0x9E3779B97F4A7C15L + end;
  }

  /** Returns the hash of the runs so far. */
  public int value() {
    return Long.hashCode(hash);
  }
}
