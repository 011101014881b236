package dev.maskfuse.bench;

import static dev.maskfuse.dsl.Masks.allOf;
import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;

/** The programs of {@link CountBench} and {@link PairBench}. Operand i is {@code p[at[i]]}. */
final class MixQueries {
  private MixQueries() {}

  private static Mask ofThree(Plane[] p, int[] at) {
    return anyOf(p[at[0]], p[at[1]]).andNot(p[at[2]]);
  }

  private static Mask ofFour(Plane[] p, int[] at) {
    return allOf(p[at[0]], p[at[1]]).or(p[at[2]]).andNot(p[at[3]]);
  }

  private static Mask ofEight(Plane[] p, int[] at) {
    return allOf(p[at[0]], p[at[1]])
        .or(allOf(p[at[2]], p[at[3]]))
        .or(where(p[at[4]]).andNot(p[at[5]]))
        .andNot(where(p[at[6]]).xor(p[at[7]]));
  }

  @MaskProgram
  static long both(Plane a, Plane b) {
    return allOf(a, b).count();
  }

  @MaskProgram
  static boolean meet(Plane a, Plane b) {
    return allOf(a, b).any();
  }

  @MaskProgram
  static long count(int planes, Plane[] p, int[] at) {
    return planes == 3
        ? ofThree(p, at).count()
        : planes == 4 ? ofFour(p, at).count() : ofEight(p, at).count();
  }

  @MaskProgram
  static long countIn(int planes, Plane[] p, int[] at, long lo, long hi) {
    Mask window = range(lo, hi);
    return planes == 3
        ? window.and(ofThree(p, at)).count()
        : planes == 4 ? window.and(ofFour(p, at)).count() : window.and(ofEight(p, at)).count();
  }
}
