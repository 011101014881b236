package dev.maskfuse.dsl.exec;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An expression on words, as instructions that each combine one source into a register. A register
 * is reused once its value is no longer needed. It is immutable and holds no operand.
 */
final class Program {
  /**
   * One step.
   *
   * @param op AND, OR or XOR; NONE to overwrite the target; or GUARDED to narrow it by a test
   * @param target a register
   * @param node the source, which is read directly if it is a leaf, or the node with the test
   * @param register the source's register if it is not a leaf, or the number of the test
   * @param sign what to XOR into the source
   */
  record Instruction(Op op, int target, Expr node, int register, long sign) {}

  final Instruction[] instructions;
  final int registers;
  final int tests;

  /** The register that ends up with the whole expression. */
  final int result;

  Program(Expr rows) {
    Layout layout = new Layout(rows);
    instructions = layout.instructions.toArray(Instruction[]::new);
    registers = layout.registers;
    tests = layout.tests;
    result = instructions[instructions.length - 1].target;
  }

  private static final class Layout {
    final List<Instruction> instructions = new ArrayList<>();
    int registers;
    int tests;
    private final Map<Expr, Integer> uses = new HashMap<>();
    private final Map<Expr, Integer> held = new HashMap<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    Layout(Expr rows) {
      List<Expr> steps =
          rows.postOrder().stream().filter(node -> !node.isLeaf() && node.op() != Op.NOT).toList();
      steps.forEach(
          node -> node.children().forEach(term -> uses.merge(bare(term), 1, Integer::sum)));
      uses.put(bare(rows), 1);
      steps.forEach(this::compute);
      begin(rows);
    }

    private void compute(Expr node) {
      List<Expr> terms = new ArrayList<>(node.children());
      for (int i = 0; i < terms.size(); i++) {
        if (isLastUse(terms.get(i))) {
          Collections.swap(terms, 0, i);
          break;
        }
      }
      int target = begin(terms.get(0));
      terms.subList(1, terms.size()).forEach(term -> combine(node.op(), target, term));
      if (node.op() == Op.GUARDED) {
        instructions.add(new Instruction(Op.GUARDED, target, node, tests++, 0));
      }
      held.put(node, target);
    }

    /** Returns a register that holds a term and may be overwritten. */
    private int begin(Expr term) {
      if (isLastUse(term)) {
        return Objects.requireNonNull(held.remove(term));
      }
      int target = free.isEmpty() ? registers++ : free.pop();
      combine(Op.NONE, target, term);
      return target;
    }

    private boolean isLastUse(Expr term) {
      return held.containsKey(term) && uses.getOrDefault(term, 0) == 1;
    }

    private void combine(Op op, int target, Expr term) {
      Expr source = bare(term);
      long sign = 0;
      for (Expr at = term; at.op() == Op.NOT; at = at.children().get(0)) {
        sign = ~sign;
      }
      instructions.add(new Instruction(op, target, source, held.getOrDefault(source, -1), sign));
      if (uses.merge(source, -1, Integer::sum) == 0 && held.containsKey(source)) {
        free.push(held.remove(source));
      }
    }

    private static Expr bare(Expr term) {
      while (term.op() == Op.NOT) {
        term = term.children().get(0);
      }
      return term;
    }
  }
}
