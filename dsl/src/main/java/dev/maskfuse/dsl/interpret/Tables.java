package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.plan.Split;

/**
 * A canonical plan in the form that the interpreter reads. It is immutable and holds no operand.
 */
public final class Tables {
  final Plan.Form form;
  final Circuit summaries;

  /** The rows again, but for any sieve. */
  final Program words;

  final int planes;

  /** The input that is the bounds. It follows the planes and the ranges. */
  final int window;

  /** Lays out a plan that has so many planes and ranges. */
  public Tables(Plan plan, int planes, int ranges) {
    this.planes = planes;
    window = planes + ranges;
    form = plan.form();
    Expr rows = Expr.of(Op.AND, plan.rows(), Expr.WINDOW);
    summaries = new Circuit(rows, this);
    words = new Program(Split.candidates(plan.rows()), this);
  }

  /** Returns the input of a plane, a range or the window. */
  int input(Expr leaf) {
    return leaf.op() == Op.WINDOW
        ? window
        : leaf.op() == Op.RANGE ? planes + leaf.slot() : leaf.slot();
  }
}
