package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Collects the summaries and children of one block after another, at the level of spans or above.
 */
final class NodeWriter {
  final int shift;
  final @Nullable NodeWriter parent;
  long may;
  long must;
  long openMembers;
  private Node[] children = Node.UNIFORM_CHILDREN;
  private int size = Node.UNIFORM;

  NodeWriter(int shift, int rootShift) {
    this.shift = shift;
    parent = shift == rootShift ? null : new NodeWriter(shift + Blocks.STEP, rootShift);
  }

  void addChild(Node child) {
    if (size == children.length) {
      children = Arrays.copyOf(children, 4 * size);
    }
    children[size++] = child;
  }

  Node[] takeChildren() {
    Node[] taken = size == Node.UNIFORM ? Node.UNIFORM_CHILDREN : Arrays.copyOf(children, size);
    size = Node.UNIFORM;
    return taken;
  }

  long members() {
    return openMembers + Blocks.rows(must, shift);
  }

  void clear() {
    may = 0;
    must = 0;
    openMembers = 0;
  }
}
