package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.tree.NodeBlock;

/**
 * What kernels of version 1 of the contract have in place of a {@link Region}. The tiles of a span
 * are opaque handles, and are decoded when their words are asked for.
 *
 * <p>Callers descend depth first and in ascending order: a child or a tile is valid until they ask
 * its parent for the next. That lets an operand decode on demand. Summaries are conservative, and
 * they and the words say nothing of rows past the length: callers clip with {@link Ranges}, and
 * never open a child, a tile or a word that starts past the length.
 */
public abstract sealed class Block permits NodeBlock {
  /** Only the runtime implements blocks. */
  protected Block() {}

  /** Returns the children that may hold a member. */
  public abstract long may();

  /** Returns the children that hold only members. */
  public abstract long must();

  /** Returns child {@code i}, open or not, of a block larger than a span. */
  public abstract Block child(int i);

  /** Returns the tile of this span, open or not, whose first row is {@code row}. */
  public abstract long tile(long row);

  /** Returns the words of a tile that may hold a member. */
  public abstract long tileMay(long tile);

  /** Returns the words of a tile that hold only members. */
  public abstract long tileMust(long tile);

  /** Returns the words of a tile that are in {@link #words}, in order: at least the open ones. */
  public abstract long stored(long tile);

  /**
   * Returns the array that holds a tile's stored words. Callers must not write to it or keep it.
   */
  public abstract long[] words(long tile);

  /** Returns the same for a {@linkplain #flat flat} tile, of which it holds all 64 words. */
  public abstract long[] flatWords(long tile);

  /** Returns the index of a tile's first stored word in {@link #words}. */
  public abstract int offset(long tile);

  /** Returns word {@code i} of a tile, open or not. */
  public long word(long tile, int i) {
    return word(words(tile), offset(tile), stored(tile), tileMust(tile), i);
  }

  /**
   * Returns the same from a tile's parts. A loop that writes to memory should read them once
   * beforehand, since the JIT compiler does not.
   */
  public static long word(long[] words, int offset, long stored, long must, int i) {
    // Bit i moves to the sign, and the bits that rank it stay below.
    long upTo = stored << ~i;
    return (words[offset - 1 + Long.bitCount(upTo)] & (upTo >> 63)) | ((must << ~i) >> 63);
  }

  /**
   * Returns all ones if counting this block's members takes no pass over its words, and otherwise
   * zero. All blocks of an operand agree, except that one with no members may say either.
   */
  public abstract long counted();

  /** Returns the members of some children if this block is {@link #counted}, and otherwise 0. */
  public abstract long storedCount(long children, int shift);

  /**
   * Returns the tiles of this span whose 64 words are all in {@link #words}, from {@link #offset}.
   */
  public abstract long flat();

  /**
   * Returns a set of flat tiles that includes the flat tile {@code i}. As far as the set runs on
   * from {@code i} without a gap, the tiles' words follow one another in the same array.
   */
  public abstract long alike(int i);
}
