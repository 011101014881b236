package dev.maskfuse.runtime.internal.tree;

/** Finds the children of nodes that do not store them. A source serves only some levels. */
public interface BlockSource {
  /** Returns a child, as {@link Node#child} does. */
  default Node child(Node parent, int i) {
    throw new AssertionError("A span has no child blocks");
  }

  /** Returns a tile, as {@link Node#tile} does. Every open tile stores all its words. */
  default long tile(Node span, long row) {
    throw new AssertionError("Only a span has tiles");
  }

  /** Returns the tiles that are worth a plain loop over all their words. */
  default long flat(Node span) {
    return -1L;
  }

  /**
   * Returns the open tiles whose words are laid out in step with those of tile {@code i}, which is
   * open and was the last asked for.
   */
  default long alike(Node span, int i) {
    return 1L << i;
  }

  /** Returns the members of some children, if the node is counted. */
  default long storedCount(Node block, long children) {
    return 0;
  }
}
