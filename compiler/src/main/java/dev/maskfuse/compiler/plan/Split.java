package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A plan as the part that a walk evaluates, and the part that reads lanes, which it leaves to the
 * runtime's sieve. The sieve gets only the rows that the planes and ranges at the top let through.
 *
 * @param walked a plan without predicates: the AND of those planes and ranges and {@link
 *     Expr#SIEVE}
 * @param sifted what that leaf stands for, if the plan has a predicate
 */
public record Split(Plan walked, Optional<Expr> sifted) {
  /** Splits a plan. */
  public static Split of(Plan plan) {
    Expr rows = plan.rows();
    if (!rows.contains(Op.PREDICATE)) {
      return new Split(plan, Optional.empty());
    }
    List<Expr> walked = new ArrayList<>();
    List<Expr> sifted = new ArrayList<>();
    for (Expr term : rows.op() == Op.AND ? rows.children() : List.of(rows)) {
      (term.contains(Op.PREDICATE) ? sifted : walked).add(term);
    }
    walked.add(Expr.SIEVE);
    return new Split(
        new Plan(Expr.of(Op.AND, walked), plan.bounds(), plan.rules()),
        Optional.of(Expr.of(Op.AND, sifted)));
  }

  /** Returns the rows of a walked expression that its sieve, if it has one, is given. */
  public static Expr candidates(Expr walked) {
    if (!walked.contains(Op.SIEVE)) {
      return walked;
    }
    return Expr.of(
        Op.AND, walked.children().stream().filter(term -> term.op() != Op.SIEVE).toList());
  }
}
