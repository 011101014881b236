package app;

import dev.maskfuse.runtime.Plane;
import org.roaringbitmap.RoaringBitmap;

final class Multiples {
  private static final int LENGTH = 100;

  private Multiples() {}

  static Plane of(int step) {
    RoaringBitmap rows = new RoaringBitmap();
    for (int row = 0; row < LENGTH; row += step) {
      rows.add(row);
    }
    return Plane.of(rows, LENGTH);
  }
}
