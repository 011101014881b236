package dev.maskfuse.runtime.address;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

/** Selections and masks compare, hash and print by what they hold. */
class ValueSemanticsTest {
  private static final RowAddressMap ONE = RowAddressMap.of(1);
  private static final RowAddressMap TWO = RowAddressMap.of(2);

  private static RowSelection runs(long start, long end) {
    return RowSelection.of(Plane.builder(end).addRun(start, end).build());
  }

  private static RowSelection allBut(long offset) {
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(0);
    map.remove(offset);
    return map.selection(0).orElseThrow();
  }

  /** The i-th values of two calls are equal, and no others. */
  private static void assertDistinct(Supplier<List<?>> values) {
    List<?> left = values.get();
    List<?> right = values.get();
    for (int i = 0; i < left.size(); i++) {
      assertNotEquals(left.get(i), "a string");
      for (int j = 0; j < right.size(); j++) {
        assertEquals(i == j, left.get(i).equals(right.get(j)), i + " and " + j);
        assertEquals(i == j, left.get(i).hashCode() == right.get(j).hashCode(), i + " and " + j);
      }
    }
  }

  @Test
  void selections() {
    assertDistinct(
        () ->
            List.of(
                RowSelection.full(),
                runs(0, Plane.MAX_LENGTH),
                runs(1, 3),
                runs(1, 4),
                runs(2, 4),
                allBut(1),
                allBut(2),
                RowSelection.of(RoaringBitmap.bitmapOf(1, 2, 9)),
                RowSelection.of(RoaringBitmap.bitmapOf(7))));
    RowSelection partial = RowSelection.of(RoaringBitmap.bitmapOf(1, 2));
    assertEquals(runs(1, 3), partial);
    assertEquals(runs(1, 3).hashCode(), partial.hashCode());
    assertEquals(
        "[Full, Runs[2 rows], Partial[2 rows], Partial[all but 1 rows]]",
        List.of(RowSelection.full(), runs(1, 3), partial, allBut(5)).toString());
  }

  @Test
  void aSelectionContainsOnlyOffsets() {
    assertEquals(
        List.of(false, true, false, true, false),
        LongStream.of(-1, 0, 5, Plane.MAX_LENGTH - 1, Plane.MAX_LENGTH)
            .mapToObj(allBut(5)::contains)
            .toList());
  }

  @Test
  void mapsAndMasks() {
    assertDistinct(
        () ->
            List.of(
                new RowAddressMap(),
                RowAddressMap.of(1),
                RowAddressMap.of(2),
                RowAddressMap.of(RowAddress.of(1, 1)),
                RowAddressMap.of(1, RowAddress.of(1, 1))));
    assertDistinct(
        () ->
            List.of(
                RowAddressMask.all(),
                RowAddressMask.allow(ONE),
                RowAddressMask.allow(TWO),
                RowAddressMask.block(ONE)));
    assertDistinct(
        () ->
            List.of(
                NullableRowAddressMask.allow(ONE, TWO),
                NullableRowAddressMask.block(ONE, TWO),
                NullableRowAddressMask.allow(TWO, ONE),
                NullableRowAddressMask.of(RowAddressMask.allow(ONE))));
    assertEquals(
        "true in allow{0=Partial[1 rows]}, false in block{0=Partial[2 rows]}",
        NullableRowAddressMask.allow(ONE, TWO).toString());
  }

  @Test
  void aMapPrintsItsFirstTwentyFragments() {
    RowAddressMap map = new RowAddressMap();
    LongStream.range(0, 20).forEach(map::insertFragment);
    assertTrue(map.toString().endsWith("19=Full}"), map.toString());
    map.insertFragment(20);
    assertTrue(map.toString().endsWith("19=Full, ...}"), map.toString());
  }
}
