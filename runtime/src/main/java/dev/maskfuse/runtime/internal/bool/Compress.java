package dev.maskfuse.runtime.internal.bool;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RunCounter;

/** Chooses an encoding from the number of runs, which it counts without building them. */
public final class Compress {
  /** Runs must average more rows than this to be worth their ends. */
  private static final int MIN_AVERAGE_RUN = 8;

  private Compress() {}

  /** Returns a plane's members in the encoding that suits them. */
  public static Bits of(Plane plane) {
    Bits bits = new PlaneBits(plane);
    long runs = runCount(bits);
    if (runs <= 1) {
      return new ConstantBits(runs == 1 && bits.get(0), bits.length());
    }
    return bits.length() > MIN_AVERAGE_RUN * runs
        ? RunEncoder.encode(bits)
        : new PlaneBits(bits.toPlane());
  }

  /** Returns the number of runs, of either value. */
  public static long runCount(Bits bits) {
    if (bits.length() == 0) {
      return 0;
    }
    RunCounter set = new RunCounter();
    bits.read(0, bits.length(), set);
    return 2 * set.runs() + 1 - (bits.get(0) ? 1 : 0) - (bits.get(bits.length() - 1) ? 1 : 0);
  }
}
