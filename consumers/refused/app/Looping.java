package app;

import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

final class Looping {
  @MaskProgram
  static long count(Plane open, int times) {
    long total = 0;
    for (int i = 0; i < times; i++) {
      total += where(open).count();
    }
    return total;
  }
}
