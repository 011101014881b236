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
 * {@code x == a | x == b} becomes {@code x in (a, b)}, and {@code x != a & x != b} its complement.
 */
public final class MergeEqualities implements Rule {
  /**
   * An equality as an operand holds it.
   *
   * @param validity the lane's, if the operand is the AND of the two, and otherwise all rows
   */
  private record Equality(LaneTest test, Expr validity) {
    List<?> group() {
      return List.of(test.lane(), validity);
    }
  }

  @Override
  public Optional<Query> apply(Query query) {
    if (!query.rows().contains(Op.PREDICATE)) {
      return Optional.empty();
    }
    return query.replace(
        query.rows().fold((node, operands) -> node.withChildren(merge(node.op(), operands))));
  }

  private static List<Expr> merge(Op op, List<Expr> operands) {
    Map<List<?>, List<Equality>> groups =
        operands.stream()
            .flatMap(term -> equality(op, term).stream())
            .collect(Collectors.groupingBy(Equality::group));
    List<Expr> merged = new ArrayList<>();
    for (Expr term : operands) {
      Optional<Equality> own = equality(op, term);
      List<Equality> group = own.isPresent() ? groups.remove(own.get().group()) : List.of();
      if (group != null) {
        merged.add(group.size() < 2 ? term : union(op, group));
      }
    }
    return merged;
  }

  private static Optional<Equality> equality(Op op, Expr term) {
    List<Expr> parts = term.children();
    if (op == Op.AND && term.op() == Op.NOT) {
      return equality(parts.get(0), Expr.ALL);
    }
    if (op == Op.OR && term.op() == Op.AND && parts.size() == 2) {
      return equality(parts.get(0), parts.get(1)).or(() -> equality(parts.get(1), parts.get(0)));
    }
    return op == Op.OR ? equality(term, Expr.ALL) : Optional.empty();
  }

  private static Optional<Equality> equality(Expr test, Expr validity) {
    boolean fits =
        test.op() == Op.PREDICATE
            && test.test().kind().listsValues()
            && (validity.op() == Op.ALL
                || (validity.op() == Op.PLANE && validity.slot() == test.test().lane()));
    return fits ? Optional.of(new Equality(test.test(), validity)) : Optional.empty();
  }

  private static Expr union(Op op, List<Equality> group) {
    Expr oneOf =
        Expr.predicate(
            LaneTest.merge(LaneTest.Kind.ONE_OF, group.stream().map(Equality::test).toList()));
    Expr validity = group.get(0).validity;
    if (op == Op.AND) {
      return Expr.of(Op.NOT, oneOf);
    }
    return validity.op() == Op.ALL ? oneOf : Expr.of(Op.AND, oneOf, validity);
  }
}
