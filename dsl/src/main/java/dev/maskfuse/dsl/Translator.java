package dev.maskfuse.dsl;

import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Graphs;
import dev.maskfuse.dsl.ir.Leaves;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Turns a mask into an expression over slots, visiting each shared part once. */
final class Translator {
  private Translator() {}

  static Expr translate(Mask root, Bindings bindings) {
    Leaves leaves = new Leaves();
    IdentityHashMap<Rows, Expr> translated = new IdentityHashMap<>();
    for (Rows rows : Graphs.<Rows>postOrder(root, Translator::operands)) {
      Expr expr;
      if (rows instanceof BoolLane lane) {
        int slot = bindings.lane(lane);
        expr = Expr.of(Op.NULLABLE, leaves.get(Op.PLANE, slot), leaves.get(Op.PLANE, slot + 1));
      } else if (!(rows instanceof Mask mask)) {
        expr = leaves.get(Op.PLANE, bindings.plane((Plane) rows));
      } else if (mask.op == Op.PREDICATE) {
        expr = leaves.nullable(bindings.test(mask.condition()));
      } else if (mask.op == Op.PLANE) {
        expr = leaves.get(Op.PLANE, bindings.validity(mask.lane()));
      } else if (mask.op == Op.RANGE) {
        expr = leaves.get(Op.RANGE, bindings.range(mask.lo, mask.hi));
      } else {
        expr = Expr.of(mask.op, Graphs.lookUp(operands(mask), translated));
      }
      translated.put(rows, expr);
    }
    return Objects.requireNonNull(translated.get(root));
  }

  private static List<Rows> operands(Rows rows) {
    return rows instanceof Mask mask ? Arrays.asList(mask.operands) : List.of();
  }
}
