package dev.maskfuse.compiler.ir;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Makes the leaves of one expression, so that each operand is a single node. */
public final class Leaves {
  private record Key(Op op, int slot) {}

  private final Map<Key, Expr> leaves = new HashMap<>();

  private final Map<LaneTest, Expr> predicates = new HashMap<>();

  /** Starts with no leaves. */
  public Leaves() {}

  /** Returns a test that is unknown where its lane is null. */
  public Expr nullable(LaneTest test) {
    return Expr.of(
        Op.NULLABLE, predicates.computeIfAbsent(test, Expr::predicate), get(Op.PLANE, test.lane()));
  }

  /** Returns the leaf for a slot. */
  public Expr get(Op op, int slot) {
    return leaves.computeIfAbsent(new Key(op, slot), key -> new Expr(op, slot, List.of()));
  }
}
