package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

/** Queries that apply to the bitmaps of any index. */
public final class IndexQueries {
  private IndexQueries() {}

  /** Counts {@code ((a & b) | c) & ~d}. */
  @MaskProgram
  public static long fourPlanes(Plane a, Plane b, Plane c, Plane d) {
    return where(a).and(b).or(c).andNot(d).count();
  }

  /** Counts {@code a & b & c}. */
  @MaskProgram
  public static long threePlanes(Plane a, Plane b, Plane c) {
    return allOf(a, b, c).count();
  }

  /** Counts the members of {@code [lo, hi)}. */
  @MaskProgram
  public static long inRange(Plane a, long lo, long hi) {
    return range(lo, hi).and(a).count();
  }
}
