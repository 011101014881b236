package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.overflowing;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.values.Keys;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.testing.Allocations;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** What the pooled parts of a sieve keep between calls, and what they let go. */
class SieveReuseTest {
  private final Rig rig = new Rig();
  private final CriterionTree tree = rig.tree;
  private final Values ints = borrowed(TILE, row -> row);

  @Test
  void aStockKeepsOnlySoManyCriteria() {
    List<Criterion> made = new ArrayList<>();
    Stock<Criterion> stock =
        new Stock<>(
            2,
            () -> {
              made.add(new RangeRows(tree));
              return made.get(made.size() - 1);
            });
    for (int call = 0; call < 2; call++) {
      for (int k = 0; k < 3; k++) {
        assertSame(stock.take(), made.get(k < 2 ? k : k + call));
      }
      stock.clear();
    }
    assertEquals(4, made.size());
  }

  @Test
  void aClearedTreeHasNoLeavesAndNoEvidence() {
    List<Criterion> criteria =
        List.of(
            tree.none(),
            tree.rows(Operand.of(Plane.builder(TILE).addRun(1, 2).build(), "plane")),
            tree.between(ints, 1, 2),
            tree.compare(ints, ints, true, false, false),
            tree.share(tree.range(1, 2)));
    rig.whole(TILE);
    for (Criterion criterion : criteria) {
      rig.select(criterion);
      criterion.observe(rig.rows(row -> true), TILE, rig.memory);
      assertTrue(criterion.rejection() > 0.9);
    }
    tree.clear();
    assertEquals(0, tree.summaries().length);
    criteria.forEach(criterion -> assertEquals(0.5, criterion.rejection()));
  }

  @Test
  void aTreeOfAHundredLeavesIsMadeAgainWithoutAllocating() {
    Allocations.assertBelow(
        100,
        () -> {
          for (int k = 0; k < 100; k++) {
            tree.select(tree.range(0, k));
          }
          tree.clear();
        });
  }

  @Test
  void aListKeepsRoomFor1024Values() {
    for (int size : new int[] {1_024, 1_025}) {
      InList list = new InList();
      long forKeys =
          Allocations.bytes(
              () -> {
                for (int k = 0; k < size; k++) {
                  list.add(k);
                }
                list.clear();
              });
      long forStrings =
          Allocations.bytes(
              () -> {
                for (int k = 0; k < size; k++) {
                  list.add("a");
                }
                list.clear();
              });
      assertEquals(size > 1_024, forKeys > size);
      assertEquals(size > 1_024, forStrings > size);
      assertEquals(0, list.sortedKeys().length);
      assertEquals(List.of(), list.strings);
    }
  }

  @Test
  void aSetKeepsRoomFor1024Keys() {
    SetTest set = new SetTest(tree);
    long[] keys = LongStream.range(0, 1_025).toArray();
    for (int size : new int[] {1_024, 1_025}) {
      long bytes =
          Allocations.bytes(
              () -> {
                set.of(ints, keys, size).detach();
                set.clear();
              });
      assertEquals(size > 1_024, bytes > size);
    }
  }

  @Test
  void aClearedSetLetsGoOfALargeTable() {
    SetTest set = new SetTest(tree);
    long[] keys = {0, 100_000};
    long bytes =
        Allocations.bytes(
            () -> {
              set.of(ints, keys, 2).fill();
              set.clear();
            });
    assertTrue(bytes > 100_000);
  }

  @Test
  void oneListServesSeveralSets() {
    IntLane lane = IntLane.wrap(IntStream.range(0, TILE).toArray());
    InList list = new InList();
    LongStream.of(9, 3).forEach(list::add);
    Criterion first = list.take(tree, lane);
    LongStream.of(20, 5).forEach(list::add);
    Criterion second = list.take(tree, lane);
    rig.whole(TILE).check(first, row -> true, row -> row == 3 || row == 9);
    rig.check(second, row -> true, row -> row == 5 || row == 20);
  }

  @Test
  void onlyAZeroIsListedAsBothZeros() {
    InList list = new InList();
    list.add(1.5);
    assertArrayEquals(new long[] {Keys.of(1.5)}, list.sortedKeys());
    list.add(0.0);
    assertArrayEquals(new long[] {Keys.of(-0.0), Keys.of(0.0), Keys.of(1.5)}, list.sortedKeys());
  }

  @Test
  void clearedMemoryHasNoOverflowsAndNoDeepStack() {
    overflowing(3).zone(0).read(0, 64, rig.space.keys, rig.space);
    assertTrue(rig.space.overflows.any());
    long[] words = rig.whole(TILE).rows(row -> true);
    List<long[]> before = IntStream.range(0, 100).mapToObj(k -> rig.memory.push(words)).toList();
    rig.memory.clear();
    assertFalse(rig.space.overflows.any());
    List<long[]> after = IntStream.range(0, 100).mapToObj(k -> rig.memory.push(words)).toList();
    assertSame(before.get(0), after.get(0));
    assertNotSame(before.get(99), after.get(99));
  }
}
