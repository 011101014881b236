package dev.maskfuse.runtime.internal;

import java.util.Arrays;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
/**
 * The reads that every kind of operand shares. Each kind presents its blocks in the layout of
 * {@link Nodes}, so reading a summary or a word never asks what kind it is.
 *
 * <p>The low half of a node handle is an index into {@link #nodes}. The high half is added to the
 * index of a tile's first word, which lets one node stand for many tiles.
 */
public abstract sealed class NodeOperand extends Operand permits ResidentTree, WrappedWords {
  /** A span of each uniform word, so that a loop over flat tiles can run through uniform ones. */
  private static final long[] ZEROS = new long[64 * 64];

  private static final long[] ONES = new long[64 * 64];

  static {
    Arrays.fill(ONES, -1L);
  }

  final long length;
  final long[] nodes;
  final long[] words;

  NodeOperand(long length, long[] nodes, long[] words) {
    this.length = length;
    this.nodes = nodes;
    this.words = words;
  }

  @Override
  public final long length() {
    return length;
  }

  @Override
  public final long may(long node) {
    return nodes[(int) node + Nodes.MAY];
  }

  @Override
  public final long must(long node) {
    return nodes[(int) node + Nodes.MUST];
  }

  @Override
  public final long word(long tile, int i) {
    long link = nodes[(int) tile + Nodes.LINK];
    long stored = Nodes.open(nodes, (int) tile) | -(link & 1);
    // Bit i moves to the sign, and the bits that rank it stay below.
    long upTo = stored << ~i;
    long word = words[firstWord(tile) - 1 + Long.bitCount(upTo)];
    return (word & (upTo >> 63)) | ((must(tile) << ~i) >> 63);
  }

  @Override
  public final long[] words(long tile) {
    return (int) tile == Nodes.EMPTY ? ZEROS : (int) tile == Nodes.FULL ? ONES : words;
  }

  @Override
  public final int offset(long tile) {
    return (int) tile < Nodes.OWN ? 0 : firstWord(tile);
  }

  private int firstWord(long tile) {
    return Nodes.firstChild(nodes[(int) tile + Nodes.LINK]) + (int) (tile >>> 32);
  }

  /** Returns whether a row below the length is a member. */
  final boolean contains(long row) {
    long node = root();
    for (int shift = Blocks.rootShift(length); shift > Blocks.TILE; shift -= Blocks.STEP) {
      node = child(node, (int) (row >>> shift) & 63);
    }
    return (word(node, (int) (row >>> Blocks.TILE) & 63) >>> row & 1) != 0;
  }

  /** Returns the member of rank {@code k >= 0}, or -1 if there are too few. */
  abstract long select(long k);
}
