package app;

import static dev.maskfuse.dsl.Masks.*;

import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;

/** Declarations that each compiler models in its own way, and that must give the same kernels. */
class Forms<T extends Plane> {
  private static final char SMALL = 'a';

  T deleted;

  @MaskProgram
  long count(T open) throws IOException {
    return where(open).andNot(this.deleted).count();
  }

  @MaskProgram
  static <R extends Plane> long count(R open, Plane[] regions, int region) {
    var rows = where(open).and(regions[region]);
    return rows.count() - where(regions[0]).count();
  }

  @MaskProgram
  static boolean cheap(IntLane price, boolean strict, int limit) {
    Mask rows = strict ? lt(price, Math.min(limit, SMALL + 1)) : le(price, (long) (limit * 1.5));
    return rows.any();
  }

  record Table(Plane open, Plane deleted) {
    @MaskProgram
    long live() {
      return where(open).andNot(deleted()).count();
    }

    @MaskProgram
    static long shared(Table left, Table right) {
      return where(left.open()).and(right.open()).count();
    }
  }

  enum Side {
    LEFT;

    @MaskProgram
    long count(Plane open) {
      return range(0, Limits.END).and(open).count();
    }
  }

  interface Source {
    @MaskProgram
    static boolean any(Plane... planes) {
      return where(planes[0]).or(planes[1]).any();
    }
  }
}
