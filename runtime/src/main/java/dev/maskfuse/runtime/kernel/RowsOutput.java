package dev.maskfuse.runtime.kernel;

/**
 * Collects a set of rows. Calls follow the order of descent: no call names a row before the first
 * row of an earlier call, and no row is given twice.
 */
public abstract sealed class RowsOutput permits PlaneOutput, FacetOutput {
  RowsOutput() {}

  /** Adds every row of some children of a block. */
  public abstract void addChildren(long start, int shift, long children);

  /** Adds the set bits of the word for the 64 rows from {@code row}, a multiple of 64. */
  public abstract void addWord(long row, long word);

  /** Returns a reused array of at least {@code count} words, for {@link #addWords}. */
  public abstract long[] buffer(int count);

  /** Adds {@code words[0, count)} as the rows from {@code start}, the first row of a tile. */
  public abstract void addWords(long start, long[] words, int count);

  /**
   * Adds the members, if any, of the child that starts at {@code row} in a {@linkplain
   * Block#counted counted} block. The child lies within the length.
   */
  public abstract void addChild(Block source, long row, int shift);
}
