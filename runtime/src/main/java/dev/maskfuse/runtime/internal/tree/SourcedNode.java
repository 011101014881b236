package dev.maskfuse.runtime.internal.tree;

/** A node that asks a source for its children. The field is here to keep resident nodes small. */
public final class SourcedNode extends Node {
  final BlockSource source;

  /** Starts with every child open. */
  public SourcedNode(BlockSource source, long[] headers, long[] words, boolean counted) {
    super(headers, words, counted);
    this.source = source;
  }
}
