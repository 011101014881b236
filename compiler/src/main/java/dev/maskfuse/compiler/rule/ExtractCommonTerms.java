package dev.maskfuse.compiler.rule;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Query;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * {@code (a | b) & (a | c)} becomes {@code a | (b & c)}, {@code a & (a | b)} becomes {@code a}, and
 * their duals. An operand that has other users stays whole, so that it is still computed once.
 */
public final class ExtractCommonTerms implements Rule {
  @Override
  public Optional<Query> apply(Query query) {
    Set<Expr> shared = query.rows().shared();
    return shared.isEmpty()
        ? Optional.empty()
        : query.replace(query.rows().fold((node, operands) -> extract(node, operands, shared)));
  }

  private static Expr extract(Expr node, List<Expr> operands, Set<Expr> shared) {
    if (node.op() != Op.AND && node.op() != Op.OR) {
      return node.withChildren(operands);
    }
    Op inner = node.op() == Op.AND ? Op.OR : Op.AND;
    List<List<Expr>> terms = new ArrayList<>();
    Set<Expr> seen = new HashSet<>();
    boolean repeats = false;
    for (int i = 0; i < operands.size(); i++) {
      Expr operand = operands.get(i);
      boolean opens = operand.op() == inner && !shared.contains(node.children().get(i));
      terms.add(opens ? operand.children() : List.of(operand));
      for (Expr term : terms.get(i)) {
        repeats |= !seen.add(term);
      }
    }
    return node.withChildren(repeats ? extract(node.op(), inner, operands, terms) : operands);
  }

  /** Returns the operands of a junction, given the terms of each under the inner operator. */
  private static List<Expr> extract(
      Op outer, Op inner, List<Expr> operands, List<List<Expr>> terms) {
    Map<Expr, Set<Integer>> holders = new LinkedHashMap<>();
    for (int i = 0; i < operands.size(); i++) {
      for (Expr term : terms.get(i)) {
        holders.computeIfAbsent(term, key -> new TreeSet<>()).add(i);
      }
    }
    List<Expr> commonestFirst = new ArrayList<>(holders.keySet());
    commonestFirst.sort(
        Comparator.comparingInt(term -> -holders.getOrDefault(term, Set.of()).size()));

    List<Expr> result = new ArrayList<>(operands);
    Set<Integer> taken = new HashSet<>();
    Set<Integer> dropped = new HashSet<>();
    for (Expr common : commonestFirst) {
      List<Integer> group = new ArrayList<>(holders.getOrDefault(common, Set.of()));
      group.removeIf(taken::contains);
      if (group.size() > 1) {
        result.set(
            group.get(0), factored(outer, inner, common, group.stream().map(terms::get).toList()));
        taken.addAll(group);
        dropped.addAll(group.subList(1, group.size()));
      }
    }
    return IntStream.range(0, result.size())
        .filter(i -> !dropped.contains(i))
        .mapToObj(result::get)
        .toList();
  }

  private static Expr factored(Op outer, Op inner, Expr common, List<List<Expr>> group) {
    List<Expr> rests = new ArrayList<>();
    for (List<Expr> terms : group) {
      List<Expr> rest = terms.stream().filter(term -> !term.equals(common)).toList();
      if (rest.isEmpty()) {
        return common;
      }
      rests.add(Expr.of(inner, rest));
    }
    return Expr.of(inner, common, Expr.of(outer, rests));
  }
}
