package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

/** The program that the README opens with. */
final class Orders {
  private Orders() {}

  @MaskProgram
  static long openInWindow(Plane open, Plane deleted, long lo, long hi) {
    return range(lo, hi).and(open).andNot(deleted).count();
  }
}
