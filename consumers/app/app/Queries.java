package app;

import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

/** A program whose answer depends on its body, on a helper and on another class's constant. */
final class Queries {
  private Queries() {}

  @MaskProgram
  static long count(Plane open, Plane deleted) {
    return range(0, Limits.END).and(live(open, deleted)).count();
  }

  private static Mask live(Plane open, Plane deleted) {
    return where(open).andNot(deleted);
  }
}
