package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Sub-expressions that differ at most in the order of their operands become one node, which is
 * computed once. The first spelling survives.
 */
public final class ShareSubexpressions implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    Map<List<?>, Expr> known = new HashMap<>();
    Map<Expr, Expr> survivors = new HashMap<>();
    Map<Expr, Integer> numbers = new HashMap<>();
    for (Expr node : query.rows().postOrder()) {
      List<Expr> operands = Graphs.lookUp(node.children(), survivors);
      List<Integer> sorted = Graphs.lookUp(operands, numbers);
      Collections.sort(sorted);
      List<?> key =
          List.of(node.op(), node.op() == Op.PREDICATE ? node.test() : node.slot(), sorted);
      Expr survivor = known.get(key);
      if (survivor == null) {
        survivor = node.withChildren(operands);
        known.put(key, survivor);
        numbers.putIfAbsent(survivor, numbers.size());
      }
      survivors.put(node, survivor);
    }
    return query.replace(Objects.requireNonNull(survivors.get(query.rows())));
  }
}
