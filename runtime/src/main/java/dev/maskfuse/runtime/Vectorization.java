package dev.maskfuse.runtime;

/** Tells whether the runtime uses the Vector API. */
public final class Vectorization {
  private Vectorization() {}

  /**
   * Returns false. HotSpot vectorises the runtime's loops by itself, so {@code --add-modules
   * jdk.incubator.vector} is harmless and changes nothing.
   */
  public static boolean isActive() {
    return false;
  }
}
