package dev.maskfuse.processor.model;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.plan.Plan;
/**
 * Estimates the bytecode of a kernel's largest method from above. HotSpot never compiles a method
 * of 8,000 bytes or more, and the JVM allows 255 slots of parameters.
 */
public final class KernelSize {
  private static final int MAX_BYTES = 7_900;

  private KernelSize() {}

  /** Returns whether a plan's kernel is small enough. */
  public static boolean fits(Plan plan) {
    return bytes(plan, false) <= MAX_BYTES;
  }

  /** Returns whether there is also room for the code that takes counts from single planes. */
  public static boolean fitsWithStoredCounts(Plan plan) {
    return bytes(plan, true) <= MAX_BYTES;
  }

  private static long bytes(Plan plan, boolean storedCounts) {
    long bytes = 300;
    for (Expr node : plan.rows().postOrder()) {
      int operands = node.children().size();
      bytes +=
          switch (node.op()) {
            case PLANE -> storedCounts ? 200 : 92;
            case RANGE -> storedCounts ? 200 : 140;
            case NOT -> 8;
            case XOR -> storedCounts ? 90 + 56 * operands : 50 + 34 * operands;
            default -> storedCounts ? 40 + 42 * operands : 8 + 14 * operands;
          };
    }
    return bytes;
  }
}
