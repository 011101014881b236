package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;
import org.jspecify.annotations.Nullable;

/**
 * Many operands' nodes for one block, each filed under the next child in which it is open. Visiting
 * a child then costs nothing for the operands that are uniform there.
 */
final class Agenda {
  private static final int END = -1;

  private final Node[] nodes;
  private int size;

  /** By child, its first entry, and by entry, the next under the same child. */
  private final int[] first = new int[64];

  private final int[] next;

  /** The children that have entries. */
  private long filed;

  /** The children that may still be visited. */
  private long wanted;

  Agenda(int capacity) {
    nodes = new Node[capacity];
    next = new int[capacity];
  }

  void clear() {
    size = 0;
  }

  void add(Node node) {
    nodes[size++] = node;
  }

  int size() {
    return size;
  }

  Node node(int entry) {
    return nodes[entry];
  }

  long wanted() {
    return wanted;
  }

  /** Files every node, for visits to some of the children in ascending order. */
  void plan(long children) {
    wanted = children;
    filed = 0;
    for (int entry = 0; entry < size; entry++) {
      file(entry, nodes[entry].open() & wanted);
    }
  }

  /**
   * Returns another node that is open in child {@code i}, or null. A caller that has seen enough
   * may move on to a later child.
   */
  @Nullable Node take(int i) {
    while (true) {
      int due = Long.numberOfTrailingZeros(filed);
      if (due > i) {
        return null;
      }
      int entry = first[due];
      first[due] = next[entry];
      if (next[entry] == END) {
        filed &= filed - 1;
      }
      Node node = nodes[entry];
      long open = node.open();
      file(entry, open & wanted & (-2L << i));
      if (Blocks.has(open, i)) {
        return node;
      }
    }
  }

  private void file(int entry, long children) {
    if (children != 0) {
      int i = Long.numberOfTrailingZeros(children);
      next[entry] = first[i] | (int) ((~filed << ~i) >> 63);
      first[i] = entry;
      filed |= 1L << i;
    }
  }
}
