package dev.maskfuse.compiler.ir;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;

/** Writes expressions with Java's bitwise operators, in text that grows linearly with the graph. */
public final class Printer {
  /** A longer sub-expression gets a name, like one that is shared. */
  private static final int MAX_INLINE = 200;

  private Printer() {}

  /** Returns the text of an expression, followed by the definitions of any names in it. */
  public static String print(Expr root, Function<Expr, String> leafName) {
    Set<Expr> shared = root.shared();
    List<String> definitions = new ArrayList<>();
    String text =
        root.<String>fold(
            (node, operands) -> {
              String own =
                  switch (node.op()) {
                    case NONE -> "none";
                    case ALL -> "all";
                    case NULLABLE -> operands.get(0) + " if " + operands.get(1);
                    case IS_TRUE -> operands.get(0) + " is true";
                    case NOT -> "~" + operands.get(0);
                    case AND, OR, XOR -> String.join(" " + symbol(node.op()) + " ", operands);
                    default -> leafName.apply(node);
                  };
              if (node.equals(root) || node.isLiteral()) {
                return own;
              }
              if (shared.contains(node) || own.length() > MAX_INLINE) {
                String name = "#" + (definitions.size() + 1);
                definitions.add(name + " = " + own);
                return name;
              }
              return node.op() == Op.NOT ? own : "(" + own + ")";
            });
    return definitions.isEmpty() ? text : text + " where " + String.join(", ", definitions);
  }

  private static String symbol(Op op) {
    return op == Op.AND ? "&" : op == Op.OR ? "|" : "^";
  }
}
