package dev.maskfuse.runtime;

import dev.maskfuse.runtime.internal.bits.Loops;

/** Tells which form of the runtime's loops this JVM runs. Both give the same answers. */
public final class Vectorization {
  private Vectorization() {}

  /**
   * Returns whether the Vector API is in use. It is chosen once, if the JVM was started with {@code
   * --add-modules jdk.incubator.vector}; otherwise branch-free scalar loops run.
   */
  public static boolean isActive() {
    return Loops.ACTIVE.isVector();
  }
}
