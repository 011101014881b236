package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.bits.Words;
import java.util.Arrays;

/** Writes the result of {@code keepInto}. */
public final class WordOutput {
  private WordOutput() {}

  /** Returns the index of the word that holds {@code row}. */
  public static int index(long row) {
    return (int) (row >>> Blocks.TILE);
  }

  /**
   * Sets the words of a block's children in {@code must} and clears those outside {@code may}.
   * Leaves open children alone, so the array may be an operand's own, and stops at the length.
   */
  public static void fill(long[] words, long length, long start, int shift, long may, long must) {
    long present = Ranges.may(0, length, start, shift);
    fill(words, length, start, shift, present & ~may, false);
    fill(words, length, start, shift, must, true);
  }

  /** Writes the words of a batch for which none were picked, as far as the length. */
  public static void write(long[] out, long length, Batch batch, long[] words) {
    long[] rows = batch.clip(words);
    int at = 0;
    for (long tiles = batch.schedule.tiles(); tiles != 0; ) {
      int i = Long.numberOfTrailingZeros(tiles);
      int count = Blocks.stretch(tiles, i);
      long row = Blocks.childStart(batch.schedule.start(), Blocks.SPAN, i);
      System.arraycopy(rows, at, out, index(row), Math.min(64 * count, Words.needed(length - row)));
      at += 64 * count;
      tiles = Blocks.from(tiles, i + count);
    }
  }

  private static void fill(
      long[] words, long length, long start, int shift, long children, boolean set) {
    while (children != 0) {
      int i = Long.numberOfTrailingZeros(children);
      int end = i + Blocks.stretch(children, i);
      int to = Words.needed(Math.min(length, Blocks.childStart(start, shift, end)));
      Arrays.fill(words, index(Blocks.childStart(start, shift, i)), to, set ? -1L : 0);
      children = Blocks.from(children, end);
    }
  }
}
