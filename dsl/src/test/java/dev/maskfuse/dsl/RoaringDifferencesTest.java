package dev.maskfuse.dsl;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.FastAggregation;
import org.roaringbitmap.RoaringBitmap;

/** Both sides of the differences that docs/from-roaring.md lists. */
class RoaringDifferencesTest {
  private final RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1, 2, 3);
  private final Plane plane = Plane.of(bitmap, 10);

  @Test
  void anIntersectionOfNothing() {
    assertTrue(FastAggregation.and(new RoaringBitmap[0]).isEmpty());
    assertEquals(10, Masks.allOf().and(Plane.full(10)).count());
  }

  @Test
  void anEmptyRange() {
    assertFalse(bitmap.contains(2, 2));
    assertTrue(Masks.where(plane).allIn(2, 2));
  }

  @Test
  void aRangeThatIsBackwardsOrPassesTheLength() {
    assertEquals(0, bitmap.rangeCardinality(3, 1));
    assertEquals(3, bitmap.rangeCardinality(0, 11));
    assertThrows(IndexOutOfBoundsException.class, Masks.range(3, 1).and(plane)::count);
    assertThrows(IndexOutOfBoundsException.class, Masks.range(0, 11).and(plane)::count);
  }
}
