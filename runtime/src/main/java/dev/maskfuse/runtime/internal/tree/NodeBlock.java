package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Block;

/** A node as kernels of version 1 of the contract see it. */
public abstract non-sealed class NodeBlock extends Block {
  protected NodeBlock() {}

  /** Returns the node. */
  public abstract Node node();

  /** Writes the words of some tiles of this span to the start of an array, one after another. */
  public abstract void flatten(long tiles, long start, long[] target);

  @Override
  public final long counted() {
    return node().counted();
  }

  @Override
  public final long storedCount(long children, int shift) {
    return node().storedCount(children, shift);
  }

  @Override
  public final long[] flatWords(long tile) {
    return words(tile);
  }
}
