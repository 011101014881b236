package dev.maskfuse.dsl.interpret;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.plan.Unions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * An expression on a batch's words, as instructions that each combine one source into a register. A
 * register is reused once its value is no longer needed.
 */
final class Program {
  /** What an instruction reads. */
  enum Source {
    /** The union of some planes. */
    PLANES,
    /** A range, or the bounds. */
    RANGE,
    REGISTER,
    ZERO
  }

  /**
   * One step.
   *
   * @param indexes the numbers of the source's parts among those of their kind
   * @param sign what to XOR into the source
   */
  @SuppressWarnings("ArrayRecordComponent") // The array is the record's own.
  record Instruction(Bitwise operator, int target, Source source, int[] indexes, long sign) {}

  final Instruction[] instructions;
  final int registers;

  Program(Expr rows, Tables tables) {
    Unions unions = new Unions(List.of(rows));
    Layout layout = new Layout(unions.of(rows), unions, tables);
    instructions = layout.instructions.toArray(new Instruction[0]);
    registers = layout.registers;
  }

  /** Returns the register that ends up with the whole expression. */
  int result() {
    return instructions[instructions.length - 1].target;
  }

  private static final class Layout {
    final List<Instruction> instructions = new ArrayList<>();
    int registers;

    private final Unions unions;
    private final Tables tables;
    private final Map<Expr, Integer> uses = new HashMap<>();
    private final Map<Expr, Integer> held = new HashMap<>();
    private final Deque<Integer> free = new ArrayDeque<>();

    Layout(Expr rows, Unions unions, Tables tables) {
      this.unions = unions;
      this.tables = tables;
      List<Expr> steps = new ArrayList<>();
      for (Expr node : rows.postOrder()) {
        if (!node.isLeaf() && node.op() != Op.NOT) {
          steps.add(node);
          for (Expr term : node.children()) {
            use(bare(term), 1);
          }
        }
      }
      use(bare(rows), 1);
      for (Expr step : steps) {
        compute(step);
      }
      begin(rows);
    }

    private int use(Expr term, int more) {
      int count = uses.getOrDefault(term, 0) + more;
      uses.put(term, count);
      return count;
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
      for (Expr term : terms.subList(1, terms.size())) {
        combine(
            node.op() == Op.AND ? Bitwise.AND : node.op() == Op.OR ? Bitwise.OR : Bitwise.XOR,
            target,
            term);
      }

      held.put(node, target);
    }

    /** Returns a register that holds a term and may be overwritten. */
    private int begin(Expr term) {
      if (isLastUse(term)) {
        return Objects.requireNonNull(held.remove(term));
      }
      int target = free.isEmpty() ? registers++ : free.pop();
      combine(Bitwise.COPY, target, term);
      return target;
    }

    private boolean isLastUse(Expr term) {
      return held.containsKey(term) && uses.getOrDefault(term, 0) == 1;
    }

    private void combine(Bitwise operator, int target, Expr term) {
      Expr node = bare(term);
      long sign = node.op() == Op.ALL ? -1L : 0;
      for (Expr at = term; at.op() == Op.NOT; at = at.children().get(0)) {
        sign = ~sign;
      }
      if (node.op() == Op.PLANE && !held.containsKey(node) && uses.getOrDefault(node, 0) > 1) {
        // Decoding a plane again would cost more than a register.
        int register = free.isEmpty() ? registers++ : free.pop();
        instructions.add(read(Bitwise.COPY, register, node, 0));
        held.put(node, register);
      }
      instructions.add(read(operator, target, node, sign));
      if (use(node, -1) == 0 && held.containsKey(node)) {
        free.push(held.remove(node));
      }
    }

    private Instruction read(Bitwise operator, int target, Expr node, long sign) {
      Integer register = held.get(node);
      if (register != null) {
        return new Instruction(operator, target, Source.REGISTER, new int[] {register}, sign);
      }
      List<Expr> leaves = unions.planes(node);
      int[] inputs = new int[leaves.size()];
      for (int i = 0; i < inputs.length; i++) {
        inputs[i] = tables.input(leaves.get(i));
      }
      boolean constant = node.op() == Op.ALL || node.op() == Op.NONE;
      return new Instruction(
          operator,
          target,
          constant ? Source.ZERO : node.op() == Op.PLANE ? Source.PLANES : Source.RANGE,
          inputs,
          sign);
    }

    private static Expr bare(Expr term) {
      while (term.op() == Op.NOT) {
        term = term.children().get(0);
      }
      return term;
    }
  }
}
