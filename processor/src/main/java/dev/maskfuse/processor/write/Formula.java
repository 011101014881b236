package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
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
              switch (node.op()) {
                case NONE, ALL -> Bits.constant(node.op());
                case NOT -> operands.get(0).not();
                case AND, OR, XOR -> Bits.join(node.op(), operands);
                case GUARDED -> Bits.of(terms.test(node.test(), operands.get(0).code()));
                default -> leaf.apply(node);
              };
          return (shared.contains(node) && !node.isLiteral()) || node.op() == Op.GUARDED
              ? bits.declare(terms.of(node, aspect), code)
              : bits;
        });
  }
}
