package dev.maskfuse.processor.model;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Guards;
import dev.maskfuse.dsl.plan.Overlap;
import java.util.Set;

/**
 * Estimates the bytecode of a kernel's largest method from above. HotSpot never compiles a method
 * of 8,000 bytes or more. The limit also keeps parameters within the JVM's 255 slots.
 */
public final class KernelSize {
  private static final int MAX_BYTES = 7_900;

  private KernelSize() {}

  /**
   * Returns whether a program's kernel, and the method that checks its arguments, are small enough.
   */
  public static boolean fits(Body body) {
    Evaluation evaluation = body.evaluation();
    long entry = 400 + 50L * evaluation.planes().size() + 45L * evaluation.ranges().size();
    entry += 60L * evaluation.predicates().size();
    // A fold over longs repeats its call of the walk.
    entry += evaluation.lanes().isEmpty() ? 0 : 15L * evaluation.source().postOrder().size();
    for (Step step : body.steps()) {
      entry += step instanceof Step.Local local ? 4 + 2L * local.value().text().length() : 10;
    }
    return Math.max(entry, bytes(evaluation.plan().rows()) + guards(evaluation.plan().rows()))
        <= MAX_BYTES;
  }

  /** Returns whether a kernel that counts from stored counts is small enough. */
  public static boolean fits(Overlap overlap) {
    long meeting =
        overlap.where().postOrder().stream().mapToLong(n -> 8 + 12L * n.children().size()).sum();
    return bytes(overlap.rows()) + meeting + 120L * overlap.summed().size() <= MAX_BYTES;
  }

  private static long guards(Expr rows) {
    return 60
        * Guards.of(rows).postOrder().stream().filter(node -> node.op() == Op.GUARDED).count();
  }

  private static long bytes(Expr rows) {
    long bytes = 400;
    Set<Expr> shared = rows.shared();
    for (Expr node : rows.postOrder()) {
      int operands = node.children().size();
      bytes += shared.contains(node) ? 16 : 0;
      bytes +=
          switch (node.op()) {
            case PLANE -> 86;
            case RANGE, PREDICATE -> 130;
            case NOT -> 8;
            case XOR -> 50 + 40L * operands;
            default -> 10L * operands;
          };
    }
    return bytes;
  }
}
