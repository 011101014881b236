package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.NodeBlock;

/**
 * Collects a set of rows. Calls follow the order of descent: no call names a row before the first
 * row of an earlier call, and no row is given twice.
 */
public abstract sealed class RowsOutput permits PlaneOutput, FacetOutput {
  /** Up to this many rows in a tile are quicker to look for than to sort out all its words. */
  private static final int FEW_ROWS = 6;

  RowsOutput() {}

  /** Adds every row of some children of a block. */
  public abstract void addChildren(long start, int shift, long children);

  /** Adds the set bits of the word for the 64 rows from {@code row}, a multiple of 64. */
  public abstract void addWord(long row, long word);

  /** Returns a reused array of at least {@code count} words, for {@link #addWords}. */
  public abstract long[] buffer(int count);

  /** Adds {@code words[0, count)} as the rows from {@code start}, the first row of a tile. */
  public void addWords(long start, long[] words, int count) {
    int i = 0;
    for (; i + 64 <= count; i += 64) {
      addTile(start + 64L * i, words, i);
    }
    for (; i < count; i++) {
      addWord(start + 64L * i, words[i]);
    }
  }

  /** Adds {@code words[from, from + 64)} as the tile that starts at a row. */
  protected abstract void addTile(long start, long[] words, int from);

  /** Adds the rows within the bounds of some words of a batch, and of its full words. */
  public final void add(Batch batch, long[] words) {
    Schedule layout = batch.schedule;
    long[] rows = batch.clip(words);
    int at = 0;
    for (long tiles = layout.tiles(); tiles != 0; tiles &= tiles - 1) {
      int tile = Long.numberOfTrailingZeros(tiles);
      long start = Blocks.childStart(layout.start(), Blocks.SPAN, tile);
      if (layout.isWhole()) {
        addWhole(start, rows, at);
        at += 64;
      } else {
        addChildren(start, Blocks.TILE, layout.fullWords(tile));
        for (long rest = layout.words(tile); rest != 0; rest &= rest - 1) {
          addWord(start + 64L * Long.numberOfTrailingZeros(rest), rows[at++]);
        }
      }
    }
  }

  private void addWhole(long start, long[] words, int from) {
    int members = Words.countFew(words, from, from + 64);
    if (members > FEW_ROWS) {
      addTile(start, words, from);
      return;
    }
    for (int i = from; members > 0; i++) {
      if (words[i] != 0) {
        addWord(start + 64L * (i - from), words[i]);
        members -= Long.bitCount(words[i]);
      }
    }
  }

  /**
   * Adds the members of some children of a {@linkplain Region#counted counted} block, which lie
   * within the length.
   */
  public abstract void copy(Region source, long children, long start, int shift);

  /** Does the same for the one child that starts at {@code row}, in version 1 of the contract. */
  public void addChild(Block source, long row, int shift) {
    copy(((NodeBlock) source).node(), 1L << (row >>> shift), row & -(64L << shift), shift);
  }
}
