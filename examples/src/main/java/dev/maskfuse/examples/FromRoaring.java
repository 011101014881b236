package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.range;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.Plane;
import java.util.List;
import org.roaringbitmap.RoaringBitmap;

/** One query as RoaringBitmap's users write it, and as a mask program. */
final class FromRoaring {
  private FromRoaring() {}

  static long withRoaring(RoaringBitmap red, RoaringBitmap blue, RoaringBitmap sold, long hi) {
    RoaringBitmap stock = RoaringBitmap.or(red, blue);
    stock.andNot(sold);
    return stock.rangeCardinality(0, hi);
  }

  @MaskProgram
  static long inStock(Plane red, Plane blue, Plane sold, long hi) {
    return range(0, hi).and(anyOf(red, blue)).andNot(sold).count();
  }

  static long withKernel(List<RoaringBitmap> index, long rows, long hi) {
    Plane[] planes = index.stream().map(bitmap -> Plane.of(bitmap, rows)).toArray(Plane[]::new);
    return FromRoaringKernels.inStock(planes[0], planes[1], planes[2], hi);
  }
}
