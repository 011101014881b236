package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Ranges;
import dev.maskfuse.runtime.kernel.WordOutput;

/** A copy of one tile after another, in which words are replaced before it goes to a builder. */
final class TilePatch extends RowFeed {
  private static final long NONE = -1;

  private final TreeBuilder tree;

  /** The tile's words, of which those outside {@link #touched} are zero. */
  private final long[] words = new long[64];

  private long touched;
  private long tile = NONE;

  TilePatch(TreeBuilder tree, long length) {
    super(0, length);
    this.tree = tree;
  }

  boolean holds(long row) {
    return tile == (row & -4096);
  }

  /** Copies the tile of a span that starts at a row. */
  void start(Node span, long row) {
    tile = row;
    read(span, 1L << (row >>> Blocks.SPAN), row & -Node.SPAN_ROWS, Blocks.SPAN);
  }

  void set(int i, long word) {
    words[i] = word;
    touched |= 1L << i;
  }

  void fill(long full, long empty) {
    Words.fill(words, 0, full, -1L);
    Words.fill(words, 0, empty, 0);
    touched |= full;
  }

  /** Passes on the tile, if there is one. */
  void finish() {
    for (; touched != 0; touched &= touched - 1) {
      int i = Long.numberOfTrailingZeros(touched);
      tree.addWord(tile + 64L * i, words[i]);
      words[i] = 0;
    }
    tile = NONE;
  }

  @Override
  protected void addRun(long from, long to) {
    for (long row = from & -64; row < to; row += 64) {
      addWord(row, Ranges.word(from, to, row));
    }
  }

  @Override
  protected void addWord(long row, long word) {
    int i = WordOutput.index(row - tile);
    set(i, words[i] | word);
  }
}
