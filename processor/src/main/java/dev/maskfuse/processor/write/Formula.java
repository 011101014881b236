package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Writes a graph as one bitwise expression. A shared term becomes a local, computed once. */
final class Formula {
  private Formula() {}

  /** Declares any locals, named by {@code aspect}, and returns the expression. */
  static Bits write(
      Terms terms, Expr root, String aspect, Function<Expr, Bits> leaf, CodeBlock.Builder code) {
    Set<Expr> shared = root.shared();
    return root.fold(
        (node, operands) -> {
          Bits bits =
              node.isLeaf() && node.op() != Op.NONE && node.op() != Op.ALL
                  ? leaf.apply(node)
                  : apply(terms, node, operands);
          return (shared.contains(node) && !node.isLiteral()) || node.op() == Op.GUARDED
              ? bits.declare(terms.of(node, aspect), code)
              : bits;
        });
  }

  /** Returns a constant, or an operator or a guarded test on its operands. */
  static Bits apply(Terms terms, Expr node, List<Bits> operands) {
    return switch (node.op()) {
      case NONE, ALL -> Bits.constant(node.op());
      case NOT -> operands.get(0).not();
      case GUARDED -> Bits.of(terms.test(node.test(), operands.get(0).code()));
      default -> Bits.join(node.op(), operands);
    };
  }
}
