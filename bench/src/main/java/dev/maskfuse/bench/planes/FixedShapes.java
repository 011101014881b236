package dev.maskfuse.bench.planes;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Four of the filter suite's shapes, as annotated programs. */
final class FixedShapes {
  static final List<Filter.Shape> SHAPES =
      List.of(
          new Filter.Shape(List.of(2, 2), 0, false),
          new Filter.Shape(List.of(3, 2), 1, false),
          new Filter.Shape(List.of(2, 4, 2), 2, true),
          new Filter.Shape(List.of(3, 3, 3, 3), 1, false));

  private FixedShapes() {}

  @MaskProgram
  static long four(Plane a, Plane b, Plane c, Plane d) {
    return anyOf(a, b).and(anyOf(c, d)).count();
  }

  @MaskProgram
  static long six(Plane a, Plane b, Plane c, Plane d, Plane e, Plane x) {
    return anyOf(a, b, c).and(anyOf(d, e)).andNot(x).count();
  }

  @MaskProgram
  static long ten(
      Plane a,
      Plane b,
      Plane c,
      Plane d,
      Plane e,
      Plane f,
      Plane g,
      Plane h,
      Plane x,
      Plane y,
      long lo,
      long hi) {
    return anyOf(a, b)
        .and(anyOf(c, d, e, f))
        .and(anyOf(g, h))
        .andNot(x)
        .andNot(y)
        .and(range(lo, hi))
        .count();
  }

  @MaskProgram
  static long thirteen(
      Plane a,
      Plane b,
      Plane c,
      Plane d,
      Plane e,
      Plane f,
      Plane g,
      Plane h,
      Plane i,
      Plane j,
      Plane k,
      Plane l,
      Plane x) {
    return anyOf(a, b, c)
        .and(anyOf(d, e, f))
        .and(anyOf(g, h, i))
        .and(anyOf(j, k, l))
        .andNot(x)
        .count();
  }

  /** Returns a call of the kernel for a filter of one of the {@link #SHAPES}. */
  static LongSupplier bind(Filter filter, Plane[] index) {
    Plane[] p =
        Stream.concat(Stream.of(filter.clauses), Stream.of(filter.excluded))
            .flatMapToInt(IntStream::of)
            .mapToObj(bitmap -> index[bitmap])
            .toArray(Plane[]::new);
    return switch (SHAPES.indexOf(filter.shape())) {
      case 0 -> () -> FixedShapesKernels.four(p[0], p[1], p[2], p[3]);
      case 1 -> () -> FixedShapesKernels.six(p[0], p[1], p[2], p[3], p[4], p[5]);
      case 2 ->
          () ->
              FixedShapesKernels.ten(
                  p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], filter.lo, filter.hi);
      case 3 ->
          () ->
              FixedShapesKernels.thirteen(
                  p[0], p[1], p[2], p[3], p[4], p[5], p[6], p[7], p[8], p[9], p[10], p[11], p[12]);
      default -> throw new IllegalArgumentException("No kernel for " + filter.shape());
    };
  }
}
