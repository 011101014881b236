package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * {@code (a & b) & c} becomes {@code a & b & c}, and likewise for OR and XOR. An inner node that
 * has other users stays, so that it is still computed once.
 */
public final class Flatten implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    List<Expr> order = query.rows().postOrder();
    Set<Expr> shared = query.rows().shared();
    Set<Expr> absorbed = new HashSet<>();
    for (Expr node : order) {
      for (Expr child : node.children()) {
        if (node.op().isAssociative() && child.op() == node.op() && !shared.contains(child)) {
          absorbed.add(child);
        }
      }
    }
    if (absorbed.isEmpty()) {
      return Optional.empty();
    }
    // Only the top of a chain gathers operands: doing so at every link would be quadratic.
    Map<Expr, Expr> flat = new HashMap<>();
    for (Expr node : order) {
      if (!absorbed.contains(node)) {
        flat.put(node, node.withChildren(Graphs.lookUp(operands(node, absorbed), flat)));
      }
    }
    return query.replace(Objects.requireNonNull(flat.get(query.rows())));
  }

  private static List<Expr> operands(Expr top, Set<Expr> absorbed) {
    List<Expr> operands = new ArrayList<>();
    List<Expr> pending = new ArrayList<>(top.children());
    while (!pending.isEmpty()) {
      Expr next = pending.remove(pending.size() - 1);
      if (absorbed.contains(next)) {
        pending.addAll(next.children());
      } else {
        operands.add(next);
      }
    }
    Collections.reverse(operands);
    return operands;
  }
}
