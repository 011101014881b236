package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.plan.Guards;
import dev.maskfuse.compiler.plan.Overlap;
import dev.maskfuse.compiler.plan.Plan;
import java.util.List;
import java.util.Optional;

/** A plan in the form that the executor reads. It is immutable and holds no operand. */
public final class Executable {
  final Inputs inputs;
  final Circuit summaries;

  /** The rows again, with each predicate told which rows still matter. */
  final Program words;

  /** The inputs that an {@link Overlap} sums, if there is one, and whether it is complemented. */
  final int[] summed;

  final boolean complemented;

  /** See {@link Overlap#isEdit}. */
  final boolean edit;

  /** The slots of the ranges that bound the loop. */
  final int[] bounds;

  final Plan.Shape shape;
  final boolean unbounded;

  /** Lays out a plan. */
  public Executable(Plan optimised) {
    inputs = new Inputs(optimised);
    Plan plan = inputs.plan;
    Optional<Overlap> overlap = Overlap.of(plan);
    summaries =
        new Circuit(inputs.size(), plan.rows(), overlap.map(Overlap::where).orElse(Expr.ALL));
    words = new Program(Guards.of(plan.rows()));
    summed = slots(overlap.map(Overlap::summed).orElse(List.of()));
    complemented = overlap.map(Overlap::complemented).orElse(false);
    edit = overlap.filter(found -> found.isEdit(plan)).isPresent();
    bounds = slots(plan.bounds());
    shape = plan.shape();
    unbounded = plan.isUnbounded();
  }

  private static int[] slots(List<Expr> leaves) {
    return leaves.stream().mapToInt(Expr::slot).toArray();
  }
}
