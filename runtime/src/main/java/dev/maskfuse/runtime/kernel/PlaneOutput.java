package dev.maskfuse.runtime.kernel;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.tree.TreeBuilder;

/** Collects the result of {@code keep}. */
public abstract sealed class PlaneOutput extends RowsOutput permits TreeBuilder {
  /** Only the runtime implements outputs. */
  protected PlaneOutput() {}

  /** Starts a plane with no members. */
  public static PlaneOutput of(long length) {
    return new TreeBuilder(length);
  }

  /** Returns the resident plane, and ends the use of this output. */
  public abstract Plane build();
}
