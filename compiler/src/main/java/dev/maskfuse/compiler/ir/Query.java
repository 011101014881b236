package dev.maskfuse.compiler.ir;

import java.util.List;
import java.util.Optional;

/**
 * What the rules rewrite: the rows of an expression that lie within some ranges.
 *
 * @param rows the expression
 * @param bounds range leaves whose intersection limits the loop
 */
public record Query(Expr rows, List<Expr> bounds) {
  /** Returns a query for other rows in the same bounds, or nothing if they are the same node. */
  public Optional<Query> replace(Expr other) {
    return other.equals(rows) ? Optional.empty() : Optional.of(new Query(other, bounds));
  }
}
