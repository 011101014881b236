package dev.maskfuse.compiler.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;

/** Walks acyclic graphs without recursion, so that depth is never a limit. */
public final class Graphs {
  private record Visit<T>(T node, Iterator<T> unvisited) {}

  private Graphs() {}

  /** Returns each reachable node once, by identity, after its children and from left to right. */
  public static <T> List<T> postOrder(T root, Function<T, List<T>> children) {
    List<T> order = new ArrayList<>();
    Set<T> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Visit<T>> path = new ArrayDeque<>();
    path.push(new Visit<>(root, children.apply(root).iterator()));
    while (!path.isEmpty()) {
      Visit<T> visit = path.element();
      if (visit.unvisited.hasNext()) {
        T child = visit.unvisited.next();
        if (seen.add(child)) {
          path.push(new Visit<>(child, children.apply(child).iterator()));
        }
      } else {
        order.add(path.pop().node);
      }
    }
    return order;
  }

  /** Returns the values of some nodes, each of which must have one. */
  public static <K, V> List<V> lookUp(List<K> nodes, Map<K, V> values) {
    List<V> found = new ArrayList<>(nodes.size());
    for (K node : nodes) {
      found.add(Objects.requireNonNull(values.get(node)));
    }
    return found;
  }
}
