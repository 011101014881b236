package dev.maskfuse.runtime.address;

import static dev.maskfuse.runtime.address.MapConformanceTest.drain;
import static dev.maskfuse.runtime.address.MapConformanceTest.runs;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import java.util.ArrayList;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.longlong.Roaring64NavigableMap;

class RowAddressMapTest {
  private static final long TOP = 1L << 32;

  private static RowAddressMap full() {
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(0);
    return map;
  }

  private static RowAddressMap ofRuns(long... edges) {
    RowAddressMap map = new RowAddressMap();
    for (int i = 0; i < edges.length; i += 2) {
      map.insertRun(0, edges[i], edges[i + 1]);
    }
    return map;
  }

  private static void assertVariant(Class<? extends RowSelection> variant, RowAddressMap map) {
    assertInstanceOf(variant, map.selection(0).orElseThrow());
  }

  @Test
  void knownFaultsOfOtherLibraries() {
    RowAddressMap signs =
        RowAddressMap.of(
            RowAddress.of(1, TOP - 1), RowAddress.of(1, 5), RowAddress.of(1, 1L << 31));
    assertEquals(List.of(4_294_967_301L, 6_442_450_944L, 8_589_934_591L), drain(signs.addresses()));

    RowAddressMap nothing = ofRuns(0, 0, 65, 65);
    assertEquals(0, nothing.insertRange(0, 0));
    nothing.put(3, RowSelection.of(new RoaringBitmap()));
    assertTrue(nothing.isEmpty());

    assertEquals(10, full().or(RowAddressMap.of(3)).count(fragment -> 10));
    assertEquals(10, RowAddressMap.of(3).or(full()).count(fragment -> 10));
    assertEquals(List.of(new FragmentRun(0, 0, 15)), drain(ofRuns(0, 5, 10, 15, 5, 10).runs()));

    RowAddressMap across = new RowAddressMap();
    assertEquals(2, across.insertRange(TOP - 1, TOP + 1));
    assertEquals(
        List.of(new FragmentRun(0, TOP - 1, TOP), new FragmentRun(1, 0, 1)), drain(across.runs()));
  }

  @Test
  void fullMinusRowsStaysSmallAndOpenEnded() {
    RowAddressMap rest = full().andNot(RowAddressMap.of(5));
    assertEquals(
        List.of(new FragmentRun(0, 0, 5), new FragmentRun(0, 6, 10_000_000)),
        runs(rest, f -> 10_000_000));
    assertEquals(OptionalLong.empty(), rest.count());
    assertTrue(
        Allocations.bytes(() -> full().andNot(RowAddressMap.of(5, TOP - 1)).resolve(f -> TOP))
            < 10_000);
    assertTrue(Allocations.bytes(() -> ofRuns(0, TOP).and(RowAddressMap.of(5))) < 20_000);
    assertNotEquals(full(), ofRuns(0, TOP));
    rest.insert(5);
    assertEquals(full(), rest);
  }

  @Test
  void iteratingWithoutALengthNamesTheFragmentBeforeAnyRun() {
    RowAddressMap map = ofRuns(1, 2);
    map.insertFragment(77);
    List<Long> seen = new ArrayList<>();
    Exception error =
        assertThrows(
            IllegalStateException.class, () -> map.forEachRun((f, start, end) -> seen.add(f)));
    assertTrue(error.getMessage().contains("Fragment 77"));
    assertEquals(List.of(), seen);
    assertThrows(IllegalStateException.class, RowSelection.full()::runs);
    assertThrows(IllegalArgumentException.class, () -> map.count(fragment -> -1));
  }

  @Test
  void variantsFollowTheRules() {
    RowAddressMap map = ofRuns(0, 100, 300, 400, 150, 160);
    assertVariant(RowSelection.Runs.class, map);
    assertVariant(
        RowSelection.Runs.class,
        map.and(ofRuns(1, 2, 3, 4)).or(ofRuns(9, 10)).andNot(ofRuns(3, 4)));
    assertVariant(RowSelection.Runs.class, ofRuns(0, 1_000_000).andNot(RowAddressMap.of(5)));
    RowAddressMap even = RowAddressMap.of(LongStream.range(0, 5_000).map(i -> 2 * i).toArray());
    assertVariant(RowSelection.Partial.class, ofRuns(0, 10_000).andNot(even));
    assertVariant(RowSelection.Runs.class, ofRuns(20_000, 21_000).andNot(even));
    map.insert(500);
    map.insertRun(0, 600, 700);
    assertVariant(RowSelection.Partial.class, map);
    map.insertFragment(0);
    map.insertRun(0, 1, 2);
    map.canonicalizeToPartial(0);
    assertVariant(RowSelection.Full.class, map);
    assertInstanceOf(RowSelection.Runs.class, RowSelection.of(Plane.full(TOP)));
    assertInstanceOf(RowSelection.Partial.class, RowSelection.of(even.toPlane(0, 10_000)));
  }

  @Test
  void snapshotsDoNotFollowTheMap() {
    for (RowAddressMap map : List.of(ofRuns(1, 3), RowAddressMap.of(1, 2))) {
      RowSelection selection = map.selection(0).orElseThrow();
      RowAddressMask mask = RowAddressMask.allow(map);
      Iterator<FragmentRun> iterator = map.runs();
      map.insertRun(0, 3, 9);
      mask.allowList().orElseThrow().insert(5);
      selection.toRoaring().add(5);
      assertEquals(OptionalLong.of(2), selection.count());
      assertArrayEquals(new int[] {1}, mask.selectedIndexes(new long[] {5, 2}));
      assertEquals(List.of(new FragmentRun(0, 1, 3)), drain(iterator));
      assertThrows(
          ConcurrentModificationException.class,
          () -> map.forEachRun((f, start, end) -> map.insert(end)));
    }
  }

  @Test
  void insertAllAndOfShareNothingMutable() {
    RoaringBitmap bitmap = RoaringBitmap.bitmapOf(1);
    RowAddressMap source = new RowAddressMap();
    source.put(0, RowSelection.of(bitmap));
    bitmap.add(9);
    source.insert(2);
    RowAddressMap target = new RowAddressMap();
    target.insertAll(source);
    target.insert(3);
    target.insertAll(RowAddressMap.of(70_000));
    target.insertAll(target);
    source.insert(4);
    assertEquals(RowAddressMap.of(1, 2, 4), source);
    assertEquals(RowAddressMap.of(1, 2, 3, 70_000), target);
  }

  /** Quadratic time would be many minutes. */
  @Test
  @Timeout(60)
  @Tag("large")
  void aMillionSmallMapsAccumulate() {
    RowAddressMap all = new RowAddressMap();
    LongStream.range(0, 1_000_000).forEach(i -> all.insertAll(ofRuns(100 * i, 100 * i + 50)));
    assertEquals(OptionalLong.of(50_000_000), all.count());
  }

  @Test
  void refusesBadAddressesAndChangesNothing() {
    RowAddressMap map = new RowAddressMap();
    List<Runnable> calls =
        List.of(
            () -> map.insert(-1),
            () -> map.insertFragment(TOP - 1),
            () -> map.insertRun(-1, 0, 1),
            () -> map.insertRun(0, 2, 1),
            () -> map.insertRun(0, 0, TOP + 1),
            () -> map.insertRange(9, 8),
            () -> map.insertRange(-TOP - 1, -TOP + 1),
            () -> map.insertRange(0, TOP * RowAddressMap.MAX_RANGE_FRAGMENTS + 1),
            () -> RowAddress.of(0, TOP));
    calls.forEach(call -> assertThrows(IllegalArgumentException.class, call::run));
    assertTrue(map.isEmpty());
    assertEquals(2 * TOP + 1, map.insertRange(-3 * TOP - 1, -TOP));
  }

  @Test
  void wholeMapOperations() {
    RowAddressMap map =
        RowAddressMap.of(Roaring64NavigableMap.bitmapOf(1, TOP + 2, Long.MIN_VALUE));
    assertArrayEquals(new long[] {0, 1, 1L << 31}, map.fragments());
    assertEquals(RowAddressMap.of(1), map.filter(RowAddressMask.allow(full())));
    map.retainFragments(fragment -> fragment != 1);
    map.insertAll(RowAddressMap.of(7));
    assertEquals(
        RowAddressMap.orAll(Stream.of(1L, 7L, Long.MIN_VALUE).map(RowAddressMap::of).toList()),
        map);
  }

  /** Quadratic time would be many minutes. */
  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  @Timeout(60)
  @Tag("large")
  void aMillionRunsOutOfOrder(boolean shuffled) {
    List<Long> starts =
        LongStream.range(0, 1_000_000)
            .mapToObj(i -> 9_999_990 - 10 * i)
            .collect(Collectors.toCollection(ArrayList::new));
    if (shuffled) {
      Collections.shuffle(starts, new Random(1));
    }
    RowAddressMap map = new RowAddressMap();
    for (long start : starts) {
      assertFalse(map.contains(start));
      map.insertRun(0, start, start + 7);
    }
    assertEquals(OptionalLong.of(7_000_000), map.count());
    map.insertRun(0, 8, 9_999_990);
    assertEquals(
        List.of(new FragmentRun(0, 0, 7), new FragmentRun(0, 8, 9_999_997)), drain(map.runs()));
  }

  @Test
  void visitsAddressesInEveryContainer() {
    long[] addresses = {3, 70_000, TOP - 1, Long.MIN_VALUE + (1L << 31)};
    LongStream.Builder seen = LongStream.builder();
    RowAddressMap.of(addresses).forEachAddress(seen);
    assertArrayEquals(addresses, seen.build().toArray());
  }

  @Test
  void fullLessItsFirstContainerKeepsTheRest() {
    RowAddressMap full = new RowAddressMap();
    full.insertFragment(0);
    RowAddressMap taken = new RowAddressMap();
    taken.insertRun(0, 0, 70_000);
    taken.canonicalizeToPartial(0);
    assertEquals(30_000, full.andNot(taken).count(fragment -> 100_000));
    taken.insertRun(0, 0, 1L << 32);
    assertTrue(full.andNot(taken).isEmpty());
  }
}
