package dev.maskfuse.runtime.internal.flat;

import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.NodeBlock;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Borrowed words as kernels of version 1 of the contract see them: every tile is open and flat. */
final class WordsBlock extends NodeBlock {
  private final Node node;

  WordsBlock(Node node) {
    this.node = node;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public long may() {
    return -1L;
  }

  @Override
  public long must() {
    return 0;
  }

  @Override
  public Block child(int i) {
    return this;
  }

  @Override
  public long tile(long row) {
    return WordOutput.index(row);
  }

  @Override
  public long tileMay(long tile) {
    return -1L;
  }

  @Override
  public long tileMust(long tile) {
    return 0;
  }

  @Override
  public long stored(long tile) {
    return -1L;
  }

  @Override
  public long[] words(long tile) {
    return node.words(64 * tile);
  }

  @Override
  public int offset(long tile) {
    return (int) tile;
  }

  @Override
  public long flat() {
    return -1L;
  }

  @Override
  public long alike(int i) {
    return -1L;
  }

  @Override
  public void flatten(long tiles, long start, long[] target) {
    for (int at = 0; tiles != 0; tiles &= tiles - 1, at += 64) {
      System.arraycopy(
          node.words(start),
          WordOutput.index(start) + 64 * Long.numberOfTrailingZeros(tiles),
          target,
          at,
          64);
    }
  }
}
