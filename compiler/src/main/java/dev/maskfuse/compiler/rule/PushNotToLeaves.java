package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * {@code ~(a & b)} becomes {@code ~a | ~b}, {@code ~(a | b)} becomes {@code ~a & ~b}, {@code ~(a ^
 * b)} becomes {@code ~a ^ b}, and {@code ~~a} becomes {@code a}.
 */
public final class PushNotToLeaves implements Rule {
  /** A node and its complement, both with NOT only on leaves. */
  private record Forms(Expr plain, Expr negated) {}

  @Override
  public Optional<Query> apply(Query query) {
    for (Expr node : query.rows().postOrder()) {
      if (node.op() == Op.NOT && !node.isLiteral()) {
        return query.replace(query.rows().fold(PushNotToLeaves::forms).plain);
      }
    }
    return Optional.empty();
  }

  private static Forms forms(Expr node, List<Forms> operands) {
    List<Expr> plain = operands.stream().map(Forms::plain).toList();
    List<Expr> negated = operands.stream().map(Forms::negated).toList();
    return switch (node.op()) {
      case NOT -> new Forms(node.isLiteral() ? node : negated.get(0), plain.get(0));
      case AND -> new Forms(node.withChildren(plain), Expr.of(Op.OR, negated));
      case OR -> new Forms(node.withChildren(plain), Expr.of(Op.AND, negated));
      case XOR -> {
        List<Expr> firstNegated = new ArrayList<>(plain);
        firstNegated.set(0, negated.get(0));
        yield new Forms(node.withChildren(plain), Expr.of(Op.XOR, firstNegated));
      }
      default -> new Forms(node, Expr.of(Op.NOT, node));
    };
  }
}
