package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.util.Random;

/** Made-up data for the examples. */
final class RandomRows {
  private RandomRows() {}

  /** Returns a plane of which each row is a member with some probability. */
  static Plane plane(long length, double share, Random random) {
    Plane.Builder rows = Plane.builder(length);
    for (long row = gap(share, random); row < length; row += 1 + gap(share, random)) {
      rows.add(row);
    }
    return rows.build();
  }

  private static long gap(double share, Random random) {
    return (long) (Math.log1p(-random.nextDouble()) / Math.log1p(-share));
  }
}
