package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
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
  private record Survivor(Expr node, int number) {}

  @Override
  public Optional<Query> apply(Query query) {
    Map<List<?>, Survivor> known = new HashMap<>();
    return query.replace(
        query.rows().<Survivor>fold((node, operands) -> share(node, operands, known)).node);
  }

  private static Survivor share(Expr node, List<Survivor> operands, Map<List<?>, Survivor> known) {
    List<Expr> nodes = new ArrayList<>(operands.size());
    List<Integer> numbers = new ArrayList<>(operands.size());
    for (Survivor operand : operands) {
      nodes.add(operand.node);
      numbers.add(operand.number);
    }
    Collections.sort(numbers);
    List<?> key =
        List.of(node.op(), node.op() == Op.PREDICATE ? node.test() : node.slot(), numbers);
    Survivor fresh = new Survivor(node.withChildren(nodes), known.size());
    return Objects.requireNonNullElse(known.putIfAbsent(key, fresh), fresh);
  }
}
