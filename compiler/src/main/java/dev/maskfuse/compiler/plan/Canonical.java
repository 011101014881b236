package dev.maskfuse.compiler.plan;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Graphs;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * A plan with its operands sorted and its leaves renumbered from zero, so that many ways to write a
 * filter have one form. It has no predicates. Of the bounds, the form tells only whether there are
 * any.
 */
public final class Canonical {
  private final Map<Expr, Long> ranks = new HashMap<>();
  private final Map<Op, List<Expr>> originals = new HashMap<>();
  private final Plan plan;
  private final int[] code;

  /** Works out the form of a plan. */
  public Canonical(Plan original) {
    int size = 1;
    for (Expr node : original.rows().postOrder()) {
      ranks.put(node, rank(node));
      size += 1 + node.children().size();
    }
    code = new int[size];
    code[0] = original.bounds().isEmpty() ? -1 : -2;
    size = 1;
    Map<Expr, Integer> numbers = new HashMap<>();
    List<Expr> made = new ArrayList<>();
    Leaves leaves = new Leaves();
    for (Expr node : Graphs.postOrder(original.rows(), this::sorted)) {
      code[size++] = node.op().code(node.children().size());
      List<Expr> operands = new ArrayList<>();
      for (int number : Graphs.lookUp(sorted(node), numbers)) {
        code[size++] = number;
        operands.add(made.get(number));
      }
      numbers.put(node, made.size());
      made.add(node.isLeaf() ? renumbered(node, leaves) : Expr.of(node.op(), operands));
    }
    plan =
        new Plan(
            made.get(made.size() - 1),
            original.bounds().isEmpty() ? List.of() : List.of(Expr.WINDOW),
            List.of());
  }

  /** Hashes a term's structure, whatever its slots and the order of its operands. */
  private long rank(Expr node) {
    long hash = node.op().code(0);
    for (long operand : Graphs.lookUp(node.children(), ranks)) {
      hash += Long.rotateLeft((operand + 1) * 0x9E37_79B9_7F4A_7C15L, 29);
    }
    return node.op() == Op.SIEVE ? Long.MAX_VALUE : hash >>> 1;
  }

  private List<Expr> sorted(Expr node) {
    List<Expr> operands = new ArrayList<>(node.children());
    operands.sort((a, b) -> Long.compare(ranks.getOrDefault(a, 0L), ranks.getOrDefault(b, 0L)));
    return operands;
  }

  private Expr renumbered(Expr leaf, Leaves leaves) {
    if (leaf.op() != Op.PLANE && leaf.op() != Op.RANGE) {
      return leaf;
    }
    originals.putIfAbsent(leaf.op(), new ArrayList<>());
    int slot = originals(leaf.op()).size();
    originals(leaf.op()).add(leaf);
    return leaves.get(leaf.op(), slot);
  }

  /** Returns the form. */
  public Plan plan() {
    return plan;
  }

  /** Returns the original leaves of one kind, by their new numbers. */
  public List<Expr> originals(Op kind) {
    return originals.getOrDefault(kind, List.of());
  }

  /** Returns numbers, of which the first is negative, that are equal only for equal forms. */
  public int[] code() {
    return code.clone();
  }
}
