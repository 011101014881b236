package dev.maskfuse.runtime.internal;

/** A node that asks a source for its children. The field is here to keep resident nodes small. */
final class SourcedNode extends Node {
  final BlockSource source;

  /** Starts with every child open. */
  SourcedNode(BlockSource source, long[] headers, long[] words, boolean counted) {
    super(headers, words, counted);
    this.source = source;
  }
}
