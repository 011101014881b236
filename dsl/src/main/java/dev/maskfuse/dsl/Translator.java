package dev.maskfuse.dsl;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.dsl.exec.Bindings;
import dev.maskfuse.dsl.exec.Condition;
import dev.maskfuse.runtime.BoolLane;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;

/** Turns a mask into an expression over slots, visiting each shared part once. */
final class Translator {
  private Translator() {}

  static Expr translate(Mask root, Bindings bindings) {
    Leaves leaves = new Leaves();
    IdentityHashMap<Object, Expr> translated = new IdentityHashMap<>();
    for (Object part : Graphs.<Object>postOrder(root, Mask::operandsOf)) {
      Expr expr;
      if (part instanceof Mask mask) {
        expr = of(mask, Graphs.lookUp(Mask.operandsOf(mask), translated), bindings, leaves);
      } else if (part instanceof BoolLane lane) {
        int slot = bindings.lane(lane);
        expr = Expr.of(Op.NULLABLE, leaves.get(Op.PLANE, slot), leaves.get(Op.PLANE, slot + 1));
      } else {
        expr = leaves.get(Op.PLANE, bindings.set(part));
      }
      translated.put(part, expr);
    }
    return Objects.requireNonNull(translated.get(root));
  }

  private static Expr of(Mask mask, List<Expr> operands, Bindings bindings, Leaves leaves) {
    return switch (mask.term) {
      case PREDICATE -> leaves.nullable(bindings.test((Condition) mask.first));
      case SET -> leaves.get(Op.PLANE, bindings.set(mask.first));
      case RANGE -> leaves.get(Op.RANGE, bindings.range((Bindings.Range) mask.first));
      case AND_NOT -> Expr.of(Op.AND, operands.get(0), Expr.of(Op.NOT, operands.get(1)));
      default -> Expr.of(mask.term.op, operands);
    };
  }
}
