package dev.maskfuse.runtime.internal;

/** Finds the children of nodes that do not store them. */
interface BlockSource {
  /** Returns a child, as {@link Node#child} does. */
  Node child(Node parent, int i);

  /** Returns a tile, as {@link Node#tile} does. Every open tile is flat. */
  long tile(Node span, long row);

  /** Returns the open tiles whose words are laid out in step with those of open tile {@code i}. */
  long alike(Node span, int i);
}
