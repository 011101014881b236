package dev.maskfuse.bench;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;

/** The programs of the benchmarks on pages, facets, unions, kept planes and threads. */
final class PlaneQueries {
  private PlaneQueries() {}

  @MaskProgram
  static int firstPage(Plane a, Plane b, Plane c, long[] page) {
    return allOf(a, b, c).rowsInto(0, page);
  }

  @MaskProgram
  static void facets(Plane a, Plane b, Plane c, Plane[] facets, long[] counts) {
    where(a).or(b).andNot(c).countEach(facets, counts);
  }

  @MaskProgram
  static long union(Plane[] planes) {
    return anyOf(planes).count();
  }

  @MaskProgram
  static Plane keepFour(Plane a, Plane b, Plane c, Plane d) {
    return where(a).and(b).or(c).andNot(d).keep();
  }

  @MaskProgram
  static long fourIn(Plane a, Plane b, Plane c, Plane d, long lo, long hi) {
    return range(lo, hi).and(where(a).and(b).or(c).andNot(d)).count();
  }

  @MaskProgram
  static long positiveIn(IntLane x, long lo, long hi) {
    return range(lo, hi).and(gt(x, 0)).count();
  }

  @MaskProgram
  static long sumIn(Plane rows, IntLane x) {
    return where(rows).sum(x);
  }
}
