package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;

/** Writes tiles out as flat words. */
public final class TileCopier {
  private TileCopier() {}

  /** Writes some tiles of a span one after another. The first is the one last asked for. */
  public static void flatten(Node span, long tile, long tiles, long start, long[] target) {
    int first = Long.numberOfTrailingZeros(tiles);
    int size = 64 * Long.bitCount(tiles);
    if (Blocks.has(span.flat(), first)
        && (tiles & ~Blocks.run(tiles & span.alike(first), first)) == 0) {
      System.arraycopy(span.flatWords(tile), span.offset(tile), target, 0, size);
      return;
    }
    System.arraycopy(Node.ZEROS, 0, target, 0, size);
    for (int at = 0; ; at += 64) {
      write(span, tile, target, at);
      tiles &= tiles - 1;
      if (tiles == 0) {
        return;
      }
      tile = span.tile(Blocks.childStart(start, Blocks.SPAN, Long.numberOfTrailingZeros(tiles)));
    }
  }

  /** Writes a tile over 64 words of zero. */
  private static void write(Node span, long tile, long[] target, int at) {
    long[] words = span.words;
    int from = span.offset(tile);
    long stored = span.stored(tile);
    if (stored == -1L) {
      System.arraycopy(words, from, target, at, 64);
      return;
    }
    long full = span.tileMust(tile);
    if (Long.bitCount(full) > 32) {
      System.arraycopy(Node.ONES, 0, target, at, 64);
      Words.fill(target, at, ~(full | stored), 0);
    } else {
      Words.fill(target, at, full, -1L);
    }
    for (; stored != 0; stored &= stored - 1) {
      target[at + Long.numberOfTrailingZeros(stored)] = words[from++];
    }
  }
}
