package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.internal.tree.Node;

/**
 * One operand's part of a span or of a larger block. A {@link Batch} reads the tiles of a span.
 *
 * <p>Callers descend depth first and in ascending order: a child is valid until they ask its parent
 * for the next. That lets an operand decode on demand. Summaries are conservative, and say nothing
 * of rows past the length: callers clip with {@link Ranges}, and never open a child that starts
 * past the length.
 */
public abstract sealed class Region permits Node {
  /** Only the runtime implements regions. */
  protected Region() {}

  /** Returns the children that may hold a member. */
  public abstract long may();

  /** Returns the children that hold only members. */
  public abstract long must();

  /** Returns child {@code i}, open or not, of a block larger than a span. */
  public abstract Region child(int i);

  /**
   * Returns all ones if counting this region's members takes no pass over its words, and otherwise
   * zero. All regions of an operand agree, except that one with no members may say either.
   */
  public abstract long counted();

  /** Returns the members of some children if this region is {@link #counted}, and otherwise 0. */
  public abstract long storedCount(long children, int shift);

  /**
   * Returns the open tiles of this span whose 64 words lie in {@link #words}. The words of those in
   * one {@linkplain Blocks#firstStretch stretch} follow one another.
   */
  public abstract long flat();

  /**
   * Returns the array of the flat tile that starts at a row. Callers must not write to it or keep
   * it.
   */
  public abstract long[] words(long row);

  /** Returns that tile's index in the array. */
  public abstract int offset(long row);
}
