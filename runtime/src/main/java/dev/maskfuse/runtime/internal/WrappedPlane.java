package dev.maskfuse.runtime.internal;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;

/** Borrowed words. Every child of every block is open, so one node serves all levels. */
final class WrappedPlane extends ArrayPlane {
  private static final long[] HEADERS = Tiles.allocate(Tiles.OWN + Tiles.SIZE);

  static {
    HEADERS[Tiles.OWN + Tiles.MAY] = -1L;
    HEADERS[Tiles.OWN + Tiles.LINK] = Tiles.link(0, 0, 0, true);
  }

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

  WrappedPlane(long[] words, long length) {
    super(length, new Node(Source.INSTANCE, HEADERS, words));
    this.words = words;
  }

  @Override
  public long count(long lo, long hi) {
    return Words.countRange(words, lo, hi);
  }

  @Override
  public long storedCount(long lo, long hi) {
    return 0;
  }

  @Override
  public boolean any(long lo, long hi) {
    return Words.anyInRange(words, lo, hi);
  }

  @Override
  public long sizeInBytes() {
    return 32 + root.sizeInBytes() + 16 + 8L * words.length;
  }

  @Override
  long findMember(long k) {
    for (long row = 0; row < length(); row += 64) {
      long word = words[WordOutput.index(row)] & Ranges.word(0, length(), row);
      if (k < Long.bitCount(word)) {
        return row + Words.select(word, (int) k);
      }
      k -= Long.bitCount(word);
    }
    return -1;
  }
}
