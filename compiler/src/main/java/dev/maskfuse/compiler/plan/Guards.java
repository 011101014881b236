package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Orders the work on a word so that its cost follows the rows that survive. Planes and ranges go
 * first, and each predicate is given only the rows that are still undecided: those that passed the
 * earlier terms of an AND, and those that failed the earlier terms of an OR.
 */
public final class Guards {
  /** A term nested deeper than this is computed apart, which bounds the recursion. */
  private static final int MAX_DEPTH = 100;

  /** The depth of each term that has a predicate in it and has not been computed apart. */
  private final Map<Expr, Integer> costly = new HashMap<>();

  private final Map<Expr, Expr> computed = new HashMap<>();

  private Guards() {}

  /** Returns an expression with the same rows within the bounds, and no PREDICATE leaf. */
  public static Expr of(Expr rows) {
    if (!rows.contains(Op.PREDICATE)) {
      return rows;
    }
    Guards guards = new Guards();
    List<Expr> order = rows.postOrder();
    for (Expr node : order) {
      if (node.contains(Op.PREDICATE)) {
        guards.costly.put(node, 0);
      }
    }

    // A shared term is computed once, for the rows that the planes at the top let through.
    Expr anyUse = rows.op() == Op.AND ? and(Expr.WINDOW, guards.cheapPart(rows)) : Expr.WINDOW;
    Set<Expr> shared = rows.shared();
    for (Expr node : order) {
      if (guards.costly.containsKey(node) && !node.isLiteral()) {
        int depth =
            1
                + node.children().stream()
                    .mapToInt(child -> guards.costly.getOrDefault(child, 0))
                    .max()
                    .orElse(0);
        boolean apart = shared.contains(node) || depth > MAX_DEPTH;
        if (apart) {
          guards.computed.put(node, guards.among(anyUse, node));
        }
        guards.costly.put(node, apart ? 0 : depth);
      }
    }
    return guards.among(Expr.WINDOW, rows);
  }

  /** Returns those of the candidates that are in a costly term. */
  private Expr among(Expr candidates, Expr term) {
    Expr known = computed.get(term);
    if (known != null) {
      return and(candidates, known);
    }
    if (term.op() == Op.PREDICATE) {
      return Expr.guarded(term.test(), candidates);
    }
    if (term.op() == Op.NOT) {
      return and(candidates, Expr.of(Op.NOT, among(candidates, term.children().get(0))));
    }
    Expr result = and(candidates, cheapPart(term));
    for (Expr next : costlyParts(term)) {
      if (term.op() == Op.AND) {
        result = among(result, next);
      } else if (result.op() == Op.NONE) {
        result = among(candidates, next);
      } else {
        Expr undecided = term.op() == Op.OR ? and(candidates, Expr.of(Op.NOT, result)) : candidates;
        result = Expr.of(term.op(), result, among(undecided, next));
      }
    }
    return result;
  }

  private Expr cheapPart(Expr term) {
    return Expr.of(
        term.op(), term.children().stream().filter(child -> !costly.containsKey(child)).toList());
  }

  /** Intervals come before other tests; otherwise the order is the user's. */
  private List<Expr> costlyParts(Expr term) {
    return term.children().stream()
        .filter(costly::containsKey)
        .sorted(
            Comparator.comparing(
                child -> child.op() == Op.PREDICATE ? child.test().kind() : LaneTest.Kind.MATCHES))
        .toList();
  }

  private static Expr and(Expr candidates, Expr rows) {
    return rows.op() == Op.ALL
        ? candidates
        : rows.op() == Op.NONE ? rows : Expr.of(Op.AND, candidates, rows);
  }
}
