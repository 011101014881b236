package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** In {@code range & a}, the range becomes the bounds of the loop over {@code a}. */
public final class RangesToBounds implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    Expr rows = query.rows();
    Set<Expr> bounds = new LinkedHashSet<>(query.bounds());
    List<Expr> terms = rows.op() == Op.AND ? rows.children() : List.of(rows);
    List<Expr> rest = new ArrayList<>();
    for (Expr term : terms) {
      (term.op() == Op.RANGE ? bounds : rest).add(term);
    }
    return rest.size() == terms.size()
        ? Optional.empty()
        : Optional.of(new Query(Expr.of(Op.AND, rest), List.copyOf(bounds)));
  }
}
