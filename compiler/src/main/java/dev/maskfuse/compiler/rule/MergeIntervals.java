package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * {@code x >= a & x < b} becomes one test, of the intersection of the two intervals. That is exact
 * for doubles too, since NaN lies in no interval.
 */
public final class MergeIntervals implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    if (!query.rows().contains(Op.PREDICATE)) {
      return Optional.empty();
    }
    return query.replace(
        query
            .rows()
            .fold(
                (node, operands) ->
                    node.withChildren(node.op() == Op.AND ? merge(operands) : operands)));
  }

  private static List<Expr> merge(List<Expr> operands) {
    Map<Integer, List<Expr>> byLane =
        operands.stream()
            .filter(MergeIntervals::isInterval)
            .collect(Collectors.groupingBy(term -> term.test().lane()));
    List<Expr> merged = new ArrayList<>();
    for (Expr term : operands) {
      List<Expr> group = isInterval(term) ? byLane.remove(term.test().lane()) : List.of(term);
      if (group != null) {
        merged.add(group.size() == 1 ? term : intersection(group));
      }
    }
    return merged;
  }

  private static Expr intersection(List<Expr> intervals) {
    return Expr.predicate(
        LaneTest.merge(LaneTest.Kind.INTERVAL, intervals.stream().map(Expr::test).toList()));
  }

  private static boolean isInterval(Expr term) {
    return term.op() == Op.PREDICATE && term.test().kind().isInterval();
  }
}
