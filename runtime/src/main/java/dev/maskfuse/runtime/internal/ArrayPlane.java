package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Block;

/** A plane that needs no state for a call. */
abstract sealed class ArrayPlane extends AbstractPlane permits ResidentPlane, WrappedPlane {
  final Node root;

  ArrayPlane(long length, Node root, long sketch) {
    super(length, sketch);
    this.root = root;
  }

  @Override
  public final Block root() {
    return root;
  }
}
