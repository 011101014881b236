package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Removes constants, and what is constant whatever the operands hold: {@code a & all} and {@code a
 * & a} become {@code a}; {@code a & none}, {@code a & ~a} and {@code a ^ a} become {@code none};
 * {@code a ^ all} becomes {@code ~a}; and their duals.
 */
public final class FoldConstants implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    return query.replace(query.rows().fold(FoldConstants::fold));
  }

  private static Expr fold(Expr node, List<Expr> operands) {
    return switch (node.op()) {
      case NOT -> isConstant(operands.get(0)) ? not(operands.get(0)) : node.withChildren(operands);
      case AND -> foldJunction(node, operands, Expr.ALL, Expr.NONE);
      case OR -> foldJunction(node, operands, Expr.NONE, Expr.ALL);
      case XOR -> foldXor(node, operands);
      default -> node;
    };
  }

  private static Expr foldJunction(Expr node, List<Expr> operands, Expr identity, Expr absorbing) {
    Set<Expr> kept = new LinkedHashSet<>(operands);
    kept.remove(identity);
    for (Expr term : kept) {
      if (term.equals(absorbing) || isOppositeIn(term, kept)) {
        return absorbing;
      }
    }
    return node.withChildren(List.copyOf(kept));
  }

  private static Expr foldXor(Expr node, List<Expr> operands) {
    Set<Expr> odd = new LinkedHashSet<>();
    for (Expr operand : operands) {
      if (!odd.remove(operand)) {
        odd.add(operand);
      }
    }
    odd.remove(Expr.NONE);
    boolean inverted = odd.remove(Expr.ALL);
    for (Expr term : List.copyOf(odd)) {
      if (odd.contains(term) && isOppositeIn(term, odd)) {
        odd.remove(term);
        odd.remove(term.children().get(0));
        inverted = !inverted;
      }
    }
    Expr rest = node.withChildren(List.copyOf(odd));
    return inverted ? not(rest) : rest;
  }

  private static boolean isOppositeIn(Expr term, Set<Expr> terms) {
    return term.op() == Op.NOT && terms.contains(term.children().get(0));
  }

  private static boolean isConstant(Expr node) {
    return node.op() == Op.NONE || node.op() == Op.ALL;
  }

  private static Expr not(Expr node) {
    return !isConstant(node) ? Expr.of(Op.NOT, node) : node.op() == Op.ALL ? Expr.NONE : Expr.ALL;
  }
}
