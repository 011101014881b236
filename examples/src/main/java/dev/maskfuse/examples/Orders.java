package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;

/** The programs that the README opens with. */
final class Orders {
  private Orders() {}

  @MaskProgram
  static long openInWindow(Plane open, Plane deleted, long lo, long hi) {
    return range(lo, hi).and(open).andNot(deleted).count();
  }

  @MaskProgram
  static long largeTotal(Plane open, IntLane amount) {
    return where(open).and(gt(amount, 100)).sum(amount);
  }

  public static void main(String[] args) {
    Plane open = Plane.builder(5).addRun(0, 4).build(); // rows 0 to 3, out of 5
    Plane deleted = Plane.builder(5).add(1).build();
    System.out.println(OrdersKernels.openInWindow(open, deleted, 0, 3)); // 2

    Plane valid = Plane.builder(5).addRun(1, 5).build(); // row 0 is null
    IntLane amount = IntLane.wrap(new int[] {900, 150, 20, 300, 700}).withValidity(valid);
    System.out.println(OrdersKernels.largeTotal(open, amount)); // 450
  }
}
