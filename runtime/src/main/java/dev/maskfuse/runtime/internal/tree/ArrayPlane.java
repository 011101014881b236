package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Block;

/** A plane that needs no state for a call. */
public abstract class ArrayPlane extends AbstractPlane {
  final Node root;

  protected ArrayPlane(long length, Node root, long sketch) {
    super(length, sketch);
    this.root = root;
  }

  @Override
  public final Block root() {
    return root;
  }
}
