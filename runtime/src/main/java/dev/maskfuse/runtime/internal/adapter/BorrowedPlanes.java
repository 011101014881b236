package dev.maskfuse.runtime.internal.adapter;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.combine.IntersectionPlane;
import java.util.List;

/** Combines planes that borrow bits, without copying them. */
public final class BorrowedPlanes {
  private BorrowedPlanes() {}

  /** Returns the rows that are, at each call, in all of one or more planes of one length. */
  public static Plane intersection(List<Plane> planes) {
    return planes.size() == 1 ? planes.get(0) : new IntersectionPlane(planes);
  }
}
