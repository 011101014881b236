package dev.maskfuse.dsl.exec;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;

/** Many planes whose union or intersection is one operand, and so one term to plan. */
public final class PlaneGroup {
  private final boolean intersection;
  final Plane[] planes;

  /** Takes ownership of the array. */
  public PlaneGroup(boolean intersection, Plane[] planes) {
    this.intersection = intersection;
    this.planes = planes;
  }

  Operand open() {
    long length = planes[0].length();
    return intersection ? Operand.allOf(planes, length) : Operand.anyOf(planes, length);
  }

  /** Returns the method of {@code Masks} that makes it. */
  public String factory() {
    return intersection ? "allOf" : "anyOf";
  }

  @Override
  public String toString() {
    return "%s(%s planes)".formatted(factory(), planes.length);
  }
}
