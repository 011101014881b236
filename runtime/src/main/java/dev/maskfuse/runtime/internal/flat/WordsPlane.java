package dev.maskfuse.runtime.internal.flat;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.AbstractPlane;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.OpenNode;
import dev.maskfuse.runtime.internal.tree.TileSink;
import dev.maskfuse.runtime.internal.tree.WordSource;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.Region;
import dev.maskfuse.runtime.kernel.WordOutput;
import org.jspecify.annotations.Nullable;

/** Borrowed words. */
public abstract class WordsPlane extends AbstractPlane implements WordSource {
  private final long[] words;
  private final Node root;

  /** Made only for kernels of version 1 of the contract. A race on it only repeats work. */
  private transient @Nullable WordsBlock block;

  protected WordsPlane(long[] words, long length) {
    super(length);
    this.words = words;
    root = new InPlace(this);
  }

  /** Gives the array itself, except for a last tile of which it may lack some words. */
  private static final class InPlace extends OpenNode {
    private final WordsPlane plane;

    InPlace(WordsPlane plane) {
      super(plane, plane.length());
      this.plane = plane;
    }

    @Override
    public void send(long tiles, TileSink sink) {
      long whole = tiles & Ranges.must(0, plane.length(), sink.start, Blocks.SPAN);
      for (long rest = whole; rest != 0; ) {
        int first = Long.numberOfTrailingZeros(rest);
        int count = Blocks.stretch(rest, first);
        sink.words(first, count, plane.words, offset(sink.start) + 64 * first);
        rest = Blocks.from(rest, first + count);
      }
      super.send(tiles & ~whole, sink);
    }

    @Override
    public long flat() {
      return -1L;
    }

    @Override
    public long[] words(long row) {
      return plane.words;
    }

    @Override
    public int offset(long row) {
      return WordOutput.index(row);
    }
  }

  @Override
  public final Region top() {
    return root;
  }

  @Override
  public final Block root() {
    WordsBlock known = block;
    if (known == null) {
      known = new WordsBlock(root);
      block = known;
    }
    return known;
  }

  @Override
  public final void copy(long row, long[] target, int count) {
    System.arraycopy(words, WordOutput.index(row), target, 0, count);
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
    return 40 + 48 + 16 + 8L * words.length;
  }

  @Override
  public long word(long row) {
    return words[WordOutput.index(row)];
  }
}
