package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.TreeBuilder;

/**
 * Collects the result of {@code keep}. Calls follow the order of descent: no call names a row
 * before the first row of an earlier call, and no row is given twice.
 */
public abstract sealed class PlaneOutput permits TreeBuilder {
  /** Only the runtime implements outputs. */
  protected PlaneOutput() {}

  /** Starts a plane with no members. */
  public static PlaneOutput of(long length) {
    return new TreeBuilder(length);
  }

  /** Adds every row of some children of a block. */
  public abstract void addChildren(long start, int shift, long children);

  /** Adds the set bits of the word for the 64 rows from {@code row}, a multiple of 64. */
  public abstract void addWord(long row, long word);

  /** Returns a reused array of at least {@code count} words, for {@link #addWords}. */
  public abstract long[] buffer(int count);

  /** Adds {@code words[0, count)} as the rows from {@code start}, the first row of a tile. */
  public abstract void addWords(long start, long[] words, int count);

  /** Returns the resident plane, and ends the use of this output. */
  public abstract Plane build();
}
