package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.LongBuffer;

/**
 * Takes the members of some tiles of a span, in the forms in which they are stored. So each storage
 * says once what it holds, and each reader has one loop for each form. No piece is empty, and its
 * array is valid only during the call.
 */
public abstract class TileSink {
  /** What a sink needs of the pieces. */
  public enum Order {
    /** They ascend, and lie in the tiles asked for. */
    ASCENDING,
    /** They may overlap and come in any order, but each lies in consecutive tiles asked for. */
    OWN_TILES,
    /** They may also lie in other tiles of the span. */
    ANY_TILES
  }

  private static final char[] NO_CHARS = {};
  private static final long[] NO_WORDS = {};

  public final Order order;

  /** The first row of the span. */
  public long start;

  private char[] chars = NO_CHARS;
  private char[] oneRun = NO_CHARS;
  private long[] words = NO_WORDS;
  private long[] rawWords = NO_WORDS;

  protected TileSink(Order order) {
    this.order = order;
  }

  /** Takes some {@link Entries} of one of the span's four chunks. */
  public abstract void values(int chunk, char[] values, int from, int to);

  /** Does the same for runs. */
  public abstract void runs(int chunk, char[] runs, int from, int to);

  /** Takes all the words of some consecutive tiles. */
  public abstract void words(int tile, int count, long[] source, int from);

  /** Does the same for words in a buffer. */
  public void words(int tile, int count, LongBuffer source, int from) {
    for (int done = 0; done < count; done += Entries.TILES) {
      int size = Math.min(Entries.TILES, count - done);
      long[] copy = wordBuffer(64 * size);
      source.get(from + 64 * done, copy, 0, 64 * size);
      words(tile + done, size, copy, 0);
    }
  }

  /** Takes all the words of any tiles, from an array that has one tile after another. */
  public final void packed(long tiles, long[] source) {
    for (int from = 0; tiles != 0; ) {
      int first = Long.numberOfTrailingZeros(tiles);
      int count = Blocks.stretch(tiles, first);
      words(first, count, source, from);
      from += 64 * count;
      tiles = Blocks.from(tiles, first + count);
    }
  }

  /** Takes some open tiles that are not flat. */
  public abstract void coded(CodedSpan span, long tiles);

  /** Returns those of some tiles to which further pieces could add anything. */
  public long unfilled(long tiles) {
    return tiles;
  }

  final void run(int chunk, int first, int last) {
    if (oneRun.length == 0) {
      oneRun = new char[2];
    }
    oneRun[0] = (char) first;
    oneRun[1] = (char) (last - first);
    runs(chunk, oneRun, 0, 2);
  }

  /** Returns a reused array of at least some size, for a span that must copy its entries. */
  public final char[] charBuffer(int size) {
    if (chars.length < size) {
      chars = new char[Math.max(size, 2 * chars.length)];
    }
    return chars;
  }

  /** Returns the same for a span's raw words. */
  final long[] rawBuffer(int size) {
    if (rawWords.length < size) {
      rawWords = new long[Math.max(size, 2 * rawWords.length)];
    }
    return rawWords;
  }

  /** Returns the same for at most {@link Entries#WORDS} words. It is never longer than that. */
  public final long[] wordBuffer(int size) {
    if (words.length < size) {
      words = new long[size <= 64 ? 64 : Entries.WORDS];
    }
    return words;
  }
}
