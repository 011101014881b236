package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

class FromRoaringTest {
  @Test
  void bothWaysCountTheSameRows() {
    RoaringBitmap red = RoaringBitmap.bitmapOf(1, 2, 70_000);
    RoaringBitmap blue = RoaringBitmap.bitmapOf(2, 3, 90_000);
    RoaringBitmap sold = RoaringBitmap.bitmapOf(3, 4);
    assertEquals(3, FromRoaring.withRoaring(red, blue, sold, 90_000));
    assertEquals(3, FromRoaring.withKernel(List.of(red, blue, sold), 100_000, 90_000));
  }
}
