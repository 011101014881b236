package dev.maskfuse.runtime.internal.flat;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.ArrayPlane;
import dev.maskfuse.runtime.internal.tree.BlockSource;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.SourcedNode;
import dev.maskfuse.runtime.internal.tree.Tiles;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Borrowed words. Every child of every block is open, so one node serves all levels. */
public abstract class WordsPlane extends ArrayPlane {

  private enum Source implements BlockSource {
    INSTANCE;

    @Override
    public Node child(Node parent, int i) {
      return parent;
    }

    @Override
    public long tile(Node span, long row) {
      return (row >>> Blocks.TILE) << 32 | Tiles.OWN;
    }

    @Override
    public long alike(Node span, int i) {
      return -1L;
    }
  }

  private final long[] words;

  protected WordsPlane(long[] words, long length) {
    super(
        length, new SourcedNode(Source.INSTANCE, Tiles.BORROWED, words, /* counted= */ false), -1L);
    this.words = words;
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
  public long sizeInBytes() {
    // This plane, its one node, and the array.
    return 40 + 56 + 16 + 8L * words.length;
  }

  @Override
  public long word(long row) {
    return words[WordOutput.index(row)];
  }
}
