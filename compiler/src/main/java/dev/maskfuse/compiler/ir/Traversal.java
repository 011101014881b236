package dev.maskfuse.compiler.ir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;

/**
 * The nodes that an expression reaches, and where each one's operands stand among them. The
 * optimiser passes over one expression many times, and this spares it a hash table for each pass.
 */
final class Traversal {
  /** Each node once, operands before their users. */
  final List<Expr> nodes;

  /** The indexes of the first node's operands, then those of the second's, and so on. */
  private final int[] operands;

  Traversal(Expr root) {
    nodes = List.copyOf(Graphs.postOrder(root, Expr::children));
    IdentityHashMap<Expr, Integer> indexes = new IdentityHashMap<>(nodes.size());
    int edges = 0;
    for (Expr node : nodes) {
      indexes.put(node, indexes.size());
      edges += node.children().size();
    }
    operands = new int[edges];
    int at = 0;
    for (Expr node : nodes) {
      for (Expr child : node.children()) {
        operands[at++] = Objects.requireNonNull(indexes.get(child));
      }
    }
  }

  /** See {@link Expr#shared}. */
  Set<Expr> shared() {
    boolean[] seen = new boolean[nodes.size()];
    Set<Expr> shared = new HashSet<>();
    for (int operand : operands) {
      if (seen[operand]) {
        shared.add(nodes.get(operand));
      }
      seen[operand] = true;
    }
    return shared;
  }

  /** See {@link Expr#fold}. */
  <T> T fold(BiFunction<Expr, List<T>, T> step) {
    List<T> values = new ArrayList<>(nodes.size());
    int at = 0;
    for (Expr node : nodes) {
      int size = node.children().size();
      List<T> own = new ArrayList<>(size);
      while (own.size() < size) {
        own.add(values.get(operands[at++]));
      }
      values.add(step.apply(node, own));
    }
    return values.get(values.size() - 1);
  }
}
