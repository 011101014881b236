package dev.maskfuse.compiler.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Makes the leaves of one expression, so that each operand is a single node. */
public final class Leaves {
  private final Map<List<?>, Expr> leaves = new HashMap<>();

  private final Map<LaneTest, Expr> predicates = new HashMap<>();

  /** Starts with no leaves. */
  public Leaves() {}

  /** Returns a test that is unknown outside the rows in which its lanes are not null. */
  public Expr nullable(LaneTest test, Expr validity) {
    return Expr.of(Op.NULLABLE, predicates.computeIfAbsent(test, Expr::predicate), validity);
  }

  /** Returns the leaf for a slot. */
  public Expr get(Op op, int slot) {
    Expr fresh = new Expr(op, slot, List.of());
    return Objects.requireNonNullElse(leaves.putIfAbsent(List.of(op, slot), fresh), fresh);
  }
}
