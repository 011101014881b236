package dev.maskfuse.dsl.cache;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.term.Arguments;
import dev.maskfuse.runtime.kernel.Clause;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** The terms of a plan that read lanes, as steps that make their clauses. It holds no operand. */
final class SievePlan {
  /** Makes the clause of one node from those of some earlier steps. */
  private record Step(Expr node, List<Integer> operands, boolean shared) {}

  private final List<Step> steps = new ArrayList<>();

  SievePlan(Expr sifted) {
    Set<Expr> shared = sifted.shared();
    Map<Expr, Integer> numbers = new HashMap<>();
    for (Expr node : sifted.postOrder()) {
      numbers.put(node, steps.size());
      steps.add(new Step(node, Graphs.lookUp(node.children(), numbers), shared.contains(node)));
    }
  }

  /** Fills a sieve for one call, given how to open the operand of a PLANE leaf's slot. */
  void select(Sieve sieve, Arguments arguments, IntFunction<Operand> operands) {
    Clause[] clauses = new Clause[steps.size()];
    for (int k = 0; k < clauses.length; k++) {
      Step step = steps.get(k);
      Expr node = step.node;
      Clause clause =
          switch (node.op()) {
            case PREDICATE -> arguments.condition(node.test()).open(sieve);
            case PLANE -> sieve.rows(operands.apply(node.slot()));
            case RANGE ->
                sieve.range(arguments.range(node.slot()).lo(), arguments.range(node.slot()).hi());
            case NONE -> sieve.none();
            case ALL -> sieve.none().not();
            default -> combine(step, clauses);
          };
      clauses[k] = step.shared ? clause.shared() : clause;
    }
    sieve.select(clauses[clauses.length - 1]);
  }

  private static Clause combine(Step step, Clause[] clauses) {
    Op op = step.node.op();
    Clause clause = clauses[step.operands.get(0)];
    for (int i = 1; i < step.operands.size(); i++) {
      Clause next = clauses[step.operands.get(i)];
      clause = op == Op.AND ? clause.and(next) : op == Op.OR ? clause.or(next) : clause.xor(next);
    }
    return op == Op.NOT ? clause.not() : clause;
  }
}
