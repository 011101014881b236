package dev.maskfuse.runtime.internal.tree;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import dev.maskfuse.runtime.internal.bits.RunList;
import org.jspecify.annotations.Nullable;

/** Writes ascending rows straight into a tree, and sets the others aside to merge at the end. */
public final class PlaneBuilder implements Plane.Builder {
  private final long length;
  private TreeBuilder ascending;
  private long reached;
  private RunList aside = new RunList();

  /** The last result, if any. Its rows are in neither of the above. */
  private @Nullable Plane built;

  /** Starts with no members. */
  public PlaneBuilder(long length) {
    this.length = RowChecks.checkLength(length);
    ascending = new TreeBuilder(length);
  }

  @Override
  public Plane.Builder add(long row) {
    RowChecks.checkMember(row, length);
    return addRun(row, row + 1);
  }

  @Override
  public Plane.Builder addRun(long start, long end) {
    RowChecks.checkRun(start, end, length);
    if (start == end) {
      return this;
    }
    if (start >= reached) {
      ascending.addRun(start, end);
      reached = end;
    } else {
      aside.add(start, end);
    }
    return this;
  }

  @Override
  public Plane build() {
    Plane plane = ascending.build();
    if (!aside.isEmpty()) {
      plane = PlaneUnion.of(plane, Copies.of(aside, length));
      aside = new RunList();
    }
    if (built != null) {
      plane = PlaneUnion.of(built, plane);
    }
    ascending = new TreeBuilder(length);
    reached = 0;
    built = plane;
    return plane;
  }
}
