package dev.maskfuse.bench.harness;

import org.openjdk.jol.info.GraphLayout;

/** Measures objects as the JVM lays them out. */
public final class Heap {
  static {
    // Without it JOL cannot look into records.
    System.setProperty("jol.magicFieldOffset", "true");
  }

  private Heap() {}

  /** Returns the bytes of everything that the objects reach, counting what they share once. */
  public static long bytes(Object... objects) {
    return GraphLayout.parseInstance(objects).totalSize();
  }
}
