package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import java.util.function.Function;
import dev.maskfuse.dsl.ir.Op;
import java.util.Set;
/**
 * Writes a plan as one bitwise expression over words. A shared term becomes a local, so that it is
 * computed once.
 */
final class Formula {
  private Formula() {}

  /** Declares any locals, named by {@code aspect}, and returns the expression. */
  static Bits write(
      Terms terms, String aspect, Function<Expr, CodeBlock> leaf, CodeBlock.Builder code) {
    Set<Expr> shared = terms.root.shared();
    return terms
        .root
        .<Bits>fold(
            (node, operands) -> {
              Bits bits =
                  switch (node.op()) {
                    case NONE, ALL -> Bits.constant(node.op());
                    case NOT -> operands.get(0).not();
                    case AND, OR, XOR -> Bits.join(node.op(), operands);
                    default -> Bits.of(leaf.apply(node));
                  };
              boolean plainVariable = bits.code().toString().matches("~?[\\w$]+");
              return shared.contains(node) && !plainVariable && node.op() != Op.NOT
                  ? bits.declare(terms.of(node, aspect), code)
                  : bits;
            });
  }
}
