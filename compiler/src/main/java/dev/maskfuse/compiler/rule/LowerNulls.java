package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.List;
import java.util.Optional;

/**
 * Turns SQL's three-valued logic into two-valued logic, by tracking where each term is true and
 * where it is false. For {@code x} that is null outside {@code valid}, {@code x} becomes {@code x &
 * valid}, and {@code ~x} becomes {@code ~x & valid}.
 */
public final class LowerNulls implements Rule {
  private record Truth(Expr whereTrue, Expr whereFalse, Expr known) {
    static Truth of(Expr value, Expr known) {
      Expr opposite = Expr.of(Op.NOT, value);
      return known.op() == Op.ALL
          ? new Truth(value, opposite, known)
          : new Truth(Expr.of(Op.AND, value, known), Expr.of(Op.AND, opposite, known), known);
    }
  }

  @Override
  public Optional<Query> apply(Query query) {
    return query.rows().contains(Op.NULLABLE)
        ? query.replace(query.rows().fold(LowerNulls::lower).whereTrue)
        : Optional.empty();
  }

  private static Truth lower(Expr node, List<Truth> operands) {
    List<Expr> trues = operands.stream().map(Truth::whereTrue).toList();
    List<Expr> falses = operands.stream().map(Truth::whereFalse).toList();
    if (!node.isNullable()) {
      return Truth.of(node.op() == Op.IS_TRUE ? trues.get(0) : node.withChildren(trues), Expr.ALL);
    }
    return switch (node.op()) {
      case NULLABLE -> Truth.of(trues.get(0), trues.get(1));
      case NOT -> new Truth(falses.get(0), trues.get(0), operands.get(0).known);
      case AND -> junction(Expr.of(Op.AND, trues), Expr.of(Op.OR, falses));
      case OR -> junction(Expr.of(Op.OR, trues), Expr.of(Op.AND, falses));
      default ->
          Truth.of(
              Expr.of(Op.XOR, trues),
              Expr.of(Op.AND, operands.stream().map(Truth::known).toList()));
    };
  }

  private static Truth junction(Expr whereTrue, Expr whereFalse) {
    return new Truth(whereTrue, whereFalse, Expr.of(Op.OR, whereTrue, whereFalse));
  }
}
