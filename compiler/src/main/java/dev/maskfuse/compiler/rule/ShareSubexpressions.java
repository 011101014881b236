package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Sub-expressions that differ at most in the order of their operands become one node, which is
 * computed once. The first spelling survives.
 */
public final class ShareSubexpressions implements Rule {
  private record Key(Op op, Object detail, List<Integer> sortedOperands) {}

  private record Numbered(Expr node, int number) {}

  @Override
  public Optional<Query> apply(Query query) {
    Map<Key, Numbered> known = new HashMap<>();
    Numbered root =
        query
            .rows()
            .fold(
                (node, operands) -> {
                  List<Integer> numbers = operands.stream().map(Numbered::number).sorted().toList();
                  Expr own = node.withChildren(operands.stream().map(Numbered::node).toList());
                  Numbered fresh = new Numbered(own, known.size());
                  return known.computeIfAbsent(
                      new Key(
                          node.op(),
                          node.op() == Op.PREDICATE ? node.test() : node.slot(),
                          numbers),
                      key -> fresh);
                });
    return query.replace(root.node);
  }
}
