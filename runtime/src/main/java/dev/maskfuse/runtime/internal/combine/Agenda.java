package dev.maskfuse.runtime.internal.combine;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.kernel.Blocks;

/**
 * Many operands' nodes for one block, each filed under the next child in which it matters. Visiting
 * a child then costs nothing for the others.
 */
final class Agenda {
  static final int END = -1;

  private final Node[] nodes;

  /** By entry, the number of its operand. */
  private final int[] operands;

  /** Whether a node matters in its full children too, and not only in its open ones. */
  private final long takesFull;

  private int size;

  /** By child, its first entry, and by entry, the next under the same child. */
  private final int[] first = new int[64];

  private final int[] next;

  /** The children that have entries. */
  private long filed;

  /** The children that may still be visited. */
  private long wanted;

  Agenda(int capacity, boolean withFull) {
    nodes = new Node[capacity];
    operands = new int[capacity];
    next = new int[capacity];
    takesFull = withFull ? -1L : 0;
  }

  void clear() {
    size = 0;
  }

  /** Adds an operand's node, if it matters in any child. */
  void add(int operand, Node node) {
    if (children(node) != 0) {
      operands[size] = operand;
      nodes[size++] = node;
    }
  }

  private long children(Node node) {
    return node.may & (takesFull | ~node.must);
  }

  int size() {
    return size;
  }

  Node node(int entry) {
    return nodes[entry];
  }

  int operand(int entry) {
    return operands[entry];
  }

  /** Files every node, for visits to some of the children in ascending order. */
  void plan(long children) {
    wanted = children;
    filed = 0;
    for (int entry = 0; entry < size; entry++) {
      file(entry, children(nodes[entry]) & wanted);
    }
  }

  /**
   * Returns another entry that matters in child {@code i}, or {@link #END}. A caller that has seen
   * enough may move on to a later child.
   */
  int take(int i) {
    while (true) {
      int due = Long.numberOfTrailingZeros(filed);
      if (due > i) {
        return END;
      }
      int entry = first[due];
      first[due] = next[entry];
      if (next[entry] == END) {
        filed &= filed - 1;
      }
      long own = children(nodes[entry]);
      file(entry, own & wanted & (-2L << i));
      if (Blocks.has(own, i)) {
        return entry;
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
