package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The union of many short intersections, each of which costs only where it may have rows. */
public final class TermUnion extends Junction {
  /** An operand, which nothing else may use, or its complement. */
  public record Factor(Operand rows, boolean complemented) {}

  private final Factor[][] terms;

  /** One for each place in a term after the first. */
  private final List<ConjunctionNode.Workspace> workspaces = new ArrayList<>();

  /** Takes ownership of some terms, whose first factors are not complemented. */
  public TermUnion(Factor[][] terms, long length) {
    super(false, terms.length, length);
    assert Arrays.stream(terms).noneMatch(term -> term[0].complemented);
    this.terms = terms;
  }

  @Override
  Node top(int term) {
    Factor[] factors = terms[term];
    Node node = (Node) factors[0].rows.top();
    for (int i = 1; i < factors.length; i++) {
      if (workspaces.size() < i) {
        workspaces.add(new ConjunctionNode.Workspace());
      }
      node =
          new ConjunctionNode(factors[i].complemented, workspaces.get(i - 1))
              .of(node, (Node) factors[i].rows.top());
    }
    return node;
  }

  @Override
  boolean passesSpansOn() {
    return false;
  }
}
