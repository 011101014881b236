package dev.maskfuse.examples;

import static dev.maskfuse.dsl.Masks.anyOf;
import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.roaringbitmap.RoaringBitmap.bitmapOf;

import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import java.util.stream.Stream;
import org.roaringbitmap.RoaringBitmap;

/** The programs that the README opens with. */
final class Orders {
  private Orders() {}

  static long withRoaring(
      RoaringBitmap paid, RoaringBitmap billed, RoaringBitmap inStock, RoaringBitmap cancelled) {
    RoaringBitmap rows = RoaringBitmap.or(paid, billed);
    rows.and(inStock);
    return RoaringBitmap.andNotCardinality(rows, cancelled);
  }

  @MaskProgram
  static long toShip(Plane paid, Plane billed, Plane inStock, Plane cancelled) {
    return anyOf(paid, billed).and(inStock).andNot(cancelled).count();
  }

  @MaskProgram
  static long openInWindow(Plane open, Plane deleted, long lo, long hi) {
    return range(lo, hi).and(open).andNot(deleted).count();
  }

  @MaskProgram
  static long largeTotal(Plane open, IntLane amount) {
    return where(open).and(gt(amount, 100)).sum(amount);
  }

  public static void main(String[] args) {
    RoaringBitmap[] index = {bitmapOf(0, 1), bitmapOf(2, 3), bitmapOf(1, 2, 3, 4), bitmapOf(3)};
    System.out.println(withRoaring(index[0], index[1], index[2], index[3])); // 2

    int rows = 5;
    Plane[] planes = Stream.of(index).map(bitmap -> Plane.of(bitmap, rows)).toArray(Plane[]::new);
    System.out.println(OrdersKernels.toShip(planes[0], planes[1], planes[2], planes[3])); // 2

    Plane open = Plane.builder(rows).addRun(0, 4).build();
    Plane valid = Plane.builder(rows).addRun(1, 5).build(); // row 0 is null
    IntLane amount = IntLane.wrap(new int[] {900, 150, 20, 300, 700}).withValidity(valid);
    System.out.println(OrdersKernels.largeTotal(open, amount)); // 450
  }
}
