package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;
/** Borrowed words. Every child of every block is open, so one shared node serves each level. */
final class WrappedWords extends NodeOperand {
  private static final long[] LEVELS = levels();

  WrappedWords(long[] words, long length) {
    super(length, LEVELS, words);
  }

  /** Makes a node for each level, tile first, with the level's shift in place of a count. */
  private static long[] levels() {
    int top = Blocks.rootShift(Plane.MAX_LENGTH);
    long[] nodes = Nodes.allocate(levelNode(top) + Nodes.SIZE);
    for (int shift = Blocks.TILE; shift <= top; shift += Blocks.STEP) {
      nodes[levelNode(shift) + Nodes.MAY] = -1L;
      nodes[levelNode(shift) + Nodes.LINK] = Nodes.link(shift, 0, true);
    }
    return nodes;
  }

  private static int levelNode(int shift) {
    return Nodes.OWN + Nodes.SIZE * (shift / Blocks.STEP - 1);
  }

  @Override
  public long root() {
    return levelNode(Blocks.rootShift(length));
  }

  @Override
  public long child(long node, int i) {
    return node - Nodes.SIZE + (wordsIn(node, i) << 32);
  }

  @Override
  public long countChildren(long node, long children) {
    long members = 0;
    while (children != 0) {
      int i = Long.numberOfTrailingZeros(children);
      int end = i + Blocks.stretch(children, i);
      long first = node >>> 32;
      members +=
          Words.count(words, (int) (first + wordsIn(node, i)), (int) (first + wordsIn(node, end)));
      children = Blocks.from(children, end);
    }
    return members;
  }

  private long wordsIn(long node, int children) {
    return (long) children << ((nodes[(int) node + Nodes.LINK] >>> 32) - Blocks.TILE);
  }

  @Override
  public long count(long lo, long hi) {
    return Words.countRange(words, lo, hi);
  }

  @Override
  public boolean any(long lo, long hi) {
    return Words.anyInRange(words, lo, hi);
  }

  @Override
  public long flat(long span) {
    return -1L;
  }

  @Override
  public long alike(long span, int i) {
    return -1L;
  }

  @Override
  long select(long k) {
    for (long row = 0; row < length; row += 64) {
      long word = words[WordOutput.index(row)] & Ranges.word(0, length, row);
      if (k < Long.bitCount(word)) {
        return row + Words.select(word, (int) k);
      }
      k -= Long.bitCount(word);
    }
    return -1;
  }
}
