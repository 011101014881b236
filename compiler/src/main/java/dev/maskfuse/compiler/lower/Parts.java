package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.runtime.kernel.Expression;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * An expression cut into parts that each fit a method, in the order of evaluation. A term that a
 * later part reads passes through a register; see {@link Expression} for their numbers.
 */
final class Parts {
  /** How one aspect of terms, of type {@code T}, is written. */
  interface Aspect<T> {
    /** Declares locals for a register, and returns them. */
    T load(Expr node, int register, Statements code);

    /** Returns the value of an operator or a constant. */
    T apply(Expr node, List<T> operands, Statements code);

    /** Assigns a value to locals, and returns them. */
    T declare(Expr node, T value, Statements code);

    void store(T value, int register, Statements code);
  }

  private final Expr root;
  private final Set<Expr> shared;
  private final List<List<Expr>> parts = new ArrayList<>();
  private final Map<Expr, Integer> registers = new HashMap<>();
  private int terms;

  /**
   * Cuts an expression.
   *
   * @param inputs the planes and then the ranges, in the order of their registers
   * @param weight how many operators and operands a part may have
   */
  Parts(Expr expression, List<Expr> inputs, int weight) {
    root = expression.fold((node, operands) -> narrow(node, operands, Math.max(2, weight / 4)));
    shared = root.shared();

    for (int i = 0; i < inputs.size(); i++) {
      registers.put(inputs.get(i), Expression.FIRST_OPERAND + i);
    }
    Set<Expr> current = new LinkedHashSet<>();
    int used = 0;
    for (Expr node : root.postOrder()) {
      if (node.isLiteral()) {
        continue;
      }
      if (used + 1 + node.children().size() > weight && used > 0) {
        parts.add(List.copyOf(current));
        current.clear();
        used = 0;
      }
      for (Expr child : node.children()) {
        if (!child.isLiteral() && !current.contains(child) && !registers.containsKey(child)) {
          registers.put(child, Expression.FIRST_OPERAND + inputs.size() + terms++);
        }
      }
      current.add(node);
      used += 1 + node.children().size();
    }
    parts.add(List.copyOf(current));
  }

  /** Regroups an operator's operands so that no node has more than {@code width}. */
  private static Expr narrow(Expr node, List<Expr> operands, int width) {
    if (operands.size() <= width) {
      return node.withChildren(operands);
    }
    List<Expr> groups = new ArrayList<>();
    for (int i = 0; i < operands.size(); i += width) {
      groups.add(Expr.of(node.op(), operands.subList(i, Math.min(operands.size(), i + width))));
    }
    return narrow(node, groups, width);
  }

  /** Returns how many registers hold terms. */
  int terms() {
    return terms;
  }

  /** Returns the statements of each part. The last stores the result. */
  <T> List<List<Statement>> write(Aspect<T> aspect) {
    List<List<Statement>> bodies = new ArrayList<>();
    for (List<Expr> part : parts) {
      Statements code = new Statements();
      Map<Expr, T> values = new HashMap<>();
      for (Expr node : part) {
        T value = apply(node, aspect, values, code);
        if (shared.contains(node)) {
          value = aspect.declare(node, value, code);
        }
        values.put(node, value);
        Integer register = registers.get(node);
        if (register != null) {
          aspect.store(value, register, code);
        }
      }
      if (bodies.size() == parts.size() - 1) {
        aspect.store(read(root, aspect, values, code), Expression.RESULT, code);
      }
      bodies.add(code.list());
    }
    return bodies;
  }

  private <T> T apply(Expr node, Aspect<T> aspect, Map<Expr, T> values, Statements code) {
    List<T> operands = new ArrayList<>();
    node.children().forEach(child -> operands.add(read(child, aspect, values, code)));
    return aspect.apply(node, operands, code);
  }

  /** Returns a term of this part, an earlier part's, or a literal. */
  private <T> T read(Expr node, Aspect<T> aspect, Map<Expr, T> values, Statements code) {
    T value = values.get(node);
    if (value == null) {
      Integer register = registers.get(node);
      value =
          register == null ? apply(node, aspect, values, code) : aspect.load(node, register, code);
      values.put(node, value);
    }
    return value;
  }
}
