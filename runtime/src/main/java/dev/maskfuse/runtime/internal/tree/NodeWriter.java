package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Collects the summaries and children of one block after another, at a level above spans. */
final class NodeWriter {
  private static final Node[] NONE = {};

  final int shift;
  final @Nullable NodeWriter parent;
  long may;
  long must;

  private Node[] open = NONE;
  private int size;

  NodeWriter(int shift, int rootShift) {
    this.shift = shift;
    parent = shift == rootShift ? null : new NodeWriter(shift + Blocks.STEP, rootShift);
  }

  /** Adds the child that holds a row. It is not empty, and follows the open ones so far. */
  void add(long row, Node child) {
    long bit = 1L << (row >>> shift);
    may |= bit;
    if (child.must == -1L) {
      must |= bit;
      return;
    }
    if (size == open.length) {
      open = Arrays.copyOf(open, Math.max(4, 4 * size));
    }
    open[size++] = child;
  }

  /** Returns the block, and starts the next. */
  Branch take() {
    Branch block = Branch.of(may, must, open, shift);
    may = 0;
    must = 0;
    size = 0;
    return block;
  }
}
