package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Masks that a scalar chooses between. Both alternatives stay in one expression, under a flag that
 * is all rows or none, so the kernel grows with the number of choices and not of their
 * combinations. The summaries then skip the alternative that is not taken.
 */
final class Choices {
  /** How far two chains of calls are followed back in search of the mask that they started from. */
  private static final int MAX_CHAIN = 64;

  /** A node whose last operand takes part only if a flag has some value. */
  record Gate(Expr flag, boolean when) {}

  private final Map<Expr, Gate> gates = new HashMap<>();

  Optional<Gate> gate(Expr node) {
    return Optional.ofNullable(gates.get(node));
  }

  /** Returns {@code flag ? then : otherwise}, which also holds where either is unknown. */
  Expr select(Expr flag, Expr then, Expr otherwise) {
    List<Expr> first = chain(then);
    List<Expr> second = chain(otherwise);
    for (Expr base : first) {
      if (second.contains(base)) {
        Expr rows = extend(base, first.subList(0, first.indexOf(base)), new Gate(flag, true));
        return extend(rows, second.subList(0, second.indexOf(base)), new Gate(flag, false));
      }
    }
    return Expr.of(
        Op.OR,
        gated(Op.AND, new Gate(flag, true), then),
        gated(Op.AND, new Gate(flag, false), otherwise));
  }

  /** Returns a mask, the receiver of its last call, and so on. */
  private List<Expr> chain(Expr rows) {
    List<Expr> chain = new ArrayList<>(List.of(rows));
    while (chain.size() < MAX_CHAIN && rows.op().isAssociative() && !gates.containsKey(rows)) {
      rows = rows.children().get(0);
      chain.add(rows);
    }
    return chain;
  }

  /** Applies some calls, last first in the list, each of which changes nothing unless taken. */
  private Expr extend(Expr rows, List<Expr> calls, Gate gate) {
    for (int i = calls.size() - 1; i >= 0; i--) {
      Op op = calls.get(i).op();
      List<Expr> operands = calls.get(i).children();
      Expr argument = Expr.of(op, operands.subList(1, operands.size()));
      rows = Expr.of(op, rows, gated(op == Op.AND ? Op.OR : Op.AND, gate, argument));
    }
    return rows;
  }

  /** Returns some rows if the gate is open, and otherwise none (AND) or all (OR). */
  private Expr gated(Op op, Gate gate, Expr rows) {
    Expr flag = gate.when == (op == Op.AND) ? gate.flag : Expr.of(Op.NOT, gate.flag);
    Expr node = Expr.of(op, flag, rows);
    gates.put(node, gate);
    return node;
  }
}
