package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.combine.FacetCounter;

/** Takes the rows of a filter for {@code countEach}, in memory that does not grow with them. */
public abstract sealed class FacetOutput extends RowsOutput permits FacetCounter {
  /** Only the runtime implements outputs. */
  protected FacetOutput() {}

  /** Zeroes the counts of some facets, which have been checked against the length. */
  public static FacetOutput of(Plane[] facets, long[] counts, long length) {
    return new FacetCounter(facets, counts, length);
  }

  /** Completes the counts. */
  public abstract void finish();
}
