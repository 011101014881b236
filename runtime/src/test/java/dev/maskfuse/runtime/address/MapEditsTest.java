package dev.maskfuse.runtime.address;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import java.util.ConcurrentModificationException;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What single changes leave behind in a map: its entries, their variants and its walks. */
class MapEditsTest {
  private static RowAddressMap runs(long... edges) {
    RowAddressMap map = new RowAddressMap();
    for (int i = 0; i < edges.length; i += 2) {
      map.insertRun(0, edges[i], edges[i + 1]);
    }
    return map;
  }

  private static RowAddressMap allBut(long... offsets) {
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(0);
    LongStream.of(offsets).forEach(map::remove);
    return map;
  }

  @Test
  void aFragmentGoesWithItsLastRow() {
    RowAddressMap map =
        RowAddressMap.of(RowAddress.of(0, 5), RowAddress.of(1, 5), RowAddress.of(2, 5));
    map.remove(RowAddress.of(1, 5));
    assertArrayEquals(new long[] {0, 2}, map.fragments());
    map.remove(RowAddress.of(0, 5));
    assertArrayEquals(new long[] {2}, map.fragments());
    assertFalse(map.isEmpty());
    assertEquals(RowAddressMap.of(RowAddress.of(2, 5)), map);
    map.remove(RowAddress.of(2, 5));
    assertTrue(map.isEmpty());
    assertEquals(new RowAddressMap(), map);
  }

  @Test
  void anOpenEndedFragmentIsFullAgainOnceItsGapsAreFilled() {
    RowAddressMap map = allBut(5, 9);
    assertEquals(1, map.insertRange(3, 7));
    assertEquals(allBut(9), map);
    assertInstanceOf(RowSelection.Partial.class, map.selection(0).orElseThrow());
    map.insertRun(0, 9, 10);
    assertInstanceOf(RowSelection.Full.class, map.selection(0).orElseThrow());
  }

  @Test
  void onlyRunsAreCanonicalizedAndOnlyBitmapsOptimized() {
    RowAddressMap map = runs(0, 1_000);
    map.insertFragment(1);
    LongStream.range(0, 1_000).forEach(offset -> map.insert(RowAddress.of(2, offset)));
    RowAddressMap before = map.copy();
    map.optimize();
    assertEquals("{0=Runs[1000 rows], 1=Full, 2=Partial[1000 rows]}", map.toString());
    assertTrue(map.fragments.get(2).rows.asBitmap().bitmap.hasRunCompression());
    assertFalse(before.fragments.get(2).rows.asBitmap().bitmap.hasRunCompression());
    LongStream.range(0, 4).forEach(map::canonicalizeToPartial);
    assertEquals("{0=Partial[1000 rows], 1=Full, 2=Partial[1000 rows]}", map.toString());
    assertEquals(before, map);
  }

  @Test
  void aFewRunsJoinManyWithoutChangingASnapshot() {
    RowAddressMap many = runs(LongStream.range(0, 200).map(i -> 10 * i).toArray());
    RowAddressMap snapshot = many.copy();
    many.insertAll(runs(12, 15));
    assertEquals(
        List.of(1_003L, 1_000L), List.of(many.count(f -> 5_000), snapshot.count(f -> 5_000)));
  }

  @Test
  void runsThatAverage32RowsAreNotTiny() {
    Plane.Builder plane = Plane.builder(100).addRun(0, 32).addRun(40, 71);
    assertInstanceOf(RowSelection.Partial.class, RowSelection.of(plane.build()));
    assertInstanceOf(RowSelection.Runs.class, RowSelection.of(plane.add(71).build()));
    assertEquals("{0=Partial[63 rows]}", runs(0, 64).andNot(RowAddressMap.of(9)).toString());
    assertEquals("{0=Runs[64 rows]}", runs(0, 65).andNot(RowAddressMap.of(9)).toString());
    RowAddressMap open = allBut().andNot(runs(0, 9));
    assertEquals("{0=Partial[all but 10 rows]}", open.andNot(RowAddressMap.of(20)).toString());
  }

  @Test
  void aLengthClipsARunThatStartsAtIt() {
    RowSelection selection = runs(5, 9).selection(0).orElseThrow();
    assertFalse(selection.runs(5).hasNext());
    assertEquals(new Run(5, 6), selection.runs(6).next());
    assertEquals(0, runs(5, 9).count(fragment -> 0));
  }

  @Test
  void aWalkNoticesEveryKindOfChange() {
    List<Consumer<RowAddressMap>> changes =
        List.of(
            map -> map.insertRun(0, 20, 30),
            map -> map.insertRun(0, 0, 1),
            map -> map.insertFragment(1),
            map -> map.retainFragments(fragment -> false));
    for (Consumer<RowAddressMap> change : changes) {
      RowAddressMap map = runs(5, 9);
      assertThrows(
          ConcurrentModificationException.class,
          () -> map.forEachRun(fragment -> 10, (fragment, start, end) -> change.accept(map)));
      RowAddressMap other = runs(5, 6);
      assertThrows(
          ConcurrentModificationException.class,
          () -> other.forEachAddress(address -> change.accept(other)));
    }
  }
}
