package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * A way to count that starts from planes' stored counts. Wherever at most one plane has members,
 * {@code (a | b) & ~c} has as many rows as {@code a} and {@code b} together. So the count is the
 * sum of theirs, corrected only in blocks where planes meet, which on sparse data are few.
 *
 * @param complemented whether {@code rows} is the complement of what is asked for
 * @param rows the rows to count, which are none wherever every leaf is empty
 * @param summed the planes whose counts are summed
 * @param where ANDs and ORs of leaves: the sum is right in any block for which this is false,
 *     taking a leaf as true if it may have a member there
 */
public record Overlap(boolean complemented, Expr rows, List<Expr> summed, Expr where) {
  /** Planes meet almost everywhere in a wider union, and the corrections would only add work. */
  private static final int MAX_SUMMED = 16;

  /**
   * How a term changes from its value on empty planes.
   *
   * @param base that value
   * @param active where it can change at all
   * @param summed planes that each change it in exactly their own rows, outside {@code irregular}
   * @param irregular where the change can be anything else
   */
  private record Change(boolean base, Expr active, List<Expr> summed, Expr irregular) {}

  /** Returns the way to count a plan, if it has no sieve and some planes can be summed. */
  public static Optional<Overlap> of(Plan plan) {
    if (plan.rows().contains(Op.SIEVE)
        || plan.form() == Plan.Form.EMPTY
        || plan.form() == Plan.Form.RANGE) {
      return Optional.empty();
    }
    Change change = plan.rows().fold(Overlap::change);
    if (change.summed.isEmpty()) {
      return Optional.empty();
    }
    Expr rows = change.base ? Expr.of(Op.NOT, plan.rows()) : plan.rows();
    return Optional.of(new Overlap(change.base, rows, change.summed, change.irregular));
  }

  /** Returns whether a plan's rows are the one summed plane's, except where planes meet. */
  public boolean isEdit(Plan plan) {
    return summed.size() == 1 && !complemented && plan.bounds().isEmpty();
  }

  private static Change change(Expr node, List<Change> operands) {
    if (node.op() == Op.RANGE) {
      return new Change(false, node, List.of(), node);
    }
    if (node.isLeaf()) {
      return new Change(false, node, List.of(node), Expr.NONE);
    }
    if (node.op() == Op.NOT) {
      Change inner = operands.get(0);
      return new Change(!inner.base, inner.active, inner.summed, inner.irregular);
    }
    if (node.op() == Op.XOR) {
      return union(operands.stream().filter(Change::base).count() % 2 == 1, operands);
    }
    // An operand that decides the junction on empty planes must change before the junction can.
    boolean deciding = node.op() == Op.OR;
    List<Change> gates = operands.stream().filter(operand -> operand.base == deciding).toList();
    if (gates.isEmpty()) {
      return union(!deciding, operands);
    }
    Expr active = Expr.of(Op.AND, gates.stream().map(Change::active).toList());
    Change gate = gates.get(0);
    if (gates.size() > 1 || gate.summed.isEmpty()) {
      return new Change(deciding, active, List.of(), active);
    }
    List<Expr> vetoes =
        operands.stream().filter(operand -> operand.base != deciding).map(Change::active).toList();
    Expr vetoed = Expr.of(Op.AND, or(gate.summed), or(vetoes));
    return new Change(deciding, active, gate.summed, or(List.of(gate.irregular, vetoed)));
  }

  /** Combines terms of which any one, changing alone, changes the result. */
  private static Change union(boolean base, List<Change> operands) {
    Expr active = or(operands.stream().map(Change::active).toList());
    List<Expr> summed = new ArrayList<>();
    List<Expr> irregular = new ArrayList<>();
    Expr earlier = Expr.NONE;
    for (Change operand : operands) {
      if (!Collections.disjoint(summed, operand.summed)
          || summed.size() + operand.summed.size() > MAX_SUMMED) {
        return new Change(base, active, List.of(), active);
      }
      irregular.add(operand.irregular);
      if (!operand.summed.isEmpty()) {
        Expr own = or(operand.summed);
        irregular.add(summed.isEmpty() ? Expr.NONE : Expr.of(Op.AND, earlier, own));
        earlier = or(List.of(earlier, own));
        summed.addAll(operand.summed);
      }
    }
    return new Change(base, active, summed, or(irregular));
  }

  private static Expr or(List<Expr> terms) {
    return Expr.of(Op.OR, terms.stream().filter(term -> term.op() != Op.NONE).toList());
  }
}
