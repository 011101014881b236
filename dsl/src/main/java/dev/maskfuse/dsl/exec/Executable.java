package dev.maskfuse.dsl.exec;

import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.plan.Guards;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.dsl.plan.Plan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A plan in the form that the executor reads. It is immutable and holds no operand. */
public final class Executable {
  /** An {@link Overlap}, with the slots of its summed planes. */
  static final class Sum {
    final boolean complemented;
    final Program rows;
    final int[] planes;
    final Program where;

    private Sum(Overlap overlap) {
      complemented = overlap.complemented();
      rows = new Program(overlap.rows());
      planes = slots(overlap.summed());
      where = new Program(overlap.where());
    }
  }

  final Program rows;

  /** The same rows, with each predicate told which rows still matter. */
  final Program words;

  final @Nullable Sum sum;

  /** The slots of the ranges that bound the loop. */
  final int[] bounds;

  final Plan.Shape shape;
  final boolean unbounded;

  /** Lays out a plan. */
  public Executable(Plan plan) {
    rows = new Program(plan.rows());
    words = new Program(Guards.of(plan.rows()));
    sum = Overlap.of(plan).map(Sum::new).orElse(null);
    bounds = slots(plan.bounds());
    shape = plan.shape();
    unbounded = plan.isUnbounded();
  }

  private static int[] slots(List<Expr> leaves) {
    return leaves.stream().mapToInt(Expr::slot).toArray();
  }
}
