package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Some expressions in which the planes under an OR are one leaf, as are the complemented planes
 * under an AND. Reading a plane adds its rows to an array, so such a union costs nothing to
 * compute. A plane that is used twice stays apart, and is read once.
 */
public final class Unions {
  private final Map<Expr, Integer> uses = new HashMap<>();
  private final Map<Expr, Expr> rewritten = new HashMap<>();
  private final Map<Expr, List<Expr>> members = new HashMap<>();

  /** Takes every expression that will be read. A plane among them stays apart. */
  public Unions(List<Expr> expressions) {
    Set<Expr> nodes = new LinkedHashSet<>();
    for (Expr expression : expressions) {
      nodes.addAll(expression.postOrder());
      uses.put(expression, 2);
    }
    for (Expr node : nodes) {
      for (Expr child : node.children()) {
        uses.put(child, uses.getOrDefault(child, 0) + 1);
      }
    }
    for (Expr node : nodes) {
      rewritten.put(node, rewrite(node));
    }
  }

  private Expr rewrite(Expr node) {
    List<Expr> planes = new ArrayList<>();
    List<Expr> others = new ArrayList<>();
    int place = 0;
    for (Expr child : node.children()) {
      Expr plane = node.op() == Op.AND && child.op() == Op.NOT ? child.children().get(0) : child;
      boolean joins = node.op() == Op.OR || (node.op() == Op.AND && child.op() == Op.NOT);
      if (joins && plane.op() == Op.PLANE && isUsedOnce(plane) && isUsedOnce(child)) {
        place = planes.isEmpty() ? others.size() : place;
        planes.add(plane);
      } else {
        others.add(of(child));
      }
    }
    if (planes.size() < 2) {
      return node.withChildren(Graphs.lookUp(node.children(), rewritten));
    }
    Expr union = new Leaves().get(Op.PLANE, planes.get(0).slot());
    members.put(union, planes);
    others.add(place, node.op() == Op.OR ? union : Expr.of(Op.NOT, union));
    return Expr.of(node.op(), others);
  }

  private boolean isUsedOnce(Expr node) {
    return uses.getOrDefault(node, 0) == 1;
  }

  /** Returns one of the expressions, over unions. */
  public Expr of(Expr expression) {
    return Objects.requireNonNull(rewritten.get(expression));
  }

  /** Returns the planes for which a PLANE leaf of such an expression stands. */
  public List<Expr> planes(Expr leaf) {
    return members.getOrDefault(leaf, List.of(leaf));
  }
}
