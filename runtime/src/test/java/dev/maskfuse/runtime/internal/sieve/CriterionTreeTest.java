package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.overflowing;
import static dev.maskfuse.runtime.internal.sieve.Rig.resident;
import static dev.maskfuse.runtime.internal.sieve.Rig.valuesOf;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.List;
import java.util.function.Function;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Which criteria a tree makes, what it thinks that they cost, and which words it asks for. */
class CriterionTreeTest {
  private final Rig rig = new Rig();
  private final CriterionTree tree = rig.tree;
  private final Values ints = borrowed(TILE, row -> row);
  private final Values sliced = resident(TILE, row -> row);

  private Criterion in(Values values, long... keys) {
    return tree.in(values, keys, keys.length);
  }

  private static void assertCheapestFirst(Criterion... criteria) {
    double last = 0;
    for (int k = 0; k < criteria.length; k++) {
      assertTrue(criteria[k].cost() > last, "criterion " + k);
      last = criteria[k].cost();
    }
  }

  @Test
  void keysWithoutAGapAreAnInterval() {
    assertInstanceOf(IntervalTest.class, in(ints, 5, 6, 7));
    assertInstanceOf(SetTest.class, in(ints, 5, 6, 8));
  }

  @Test
  void aDictionaryIsSearchedIfSortedAndTestedWholeIfSmall() {
    StringColumn sorted = (StringColumn) StringLane.of(new String[] {"a", "ba", "bb"});
    assertInstanceOf(IntervalTest.class, StringCriteria.startsWith(tree, sorted, "b"));
    for (int rows : new int[] {127, 128}) {
      StringColumn lane =
          (StringColumn) StringLane.wrap(IntLane.wrap(new int[rows]), List.of("b", "a"));
      assertEquals(
          rows == 128 ? CheckedCodes.class : EntryTest.class,
          StringCriteria.startsWith(tree, lane, "b").getClass());
    }
  }

  @Test
  void wordsAreCheapestAndThenIntervalsSetsPatternsAndStrings() {
    Values longs = valuesOf(LongLane.wrap(new long[TILE]));
    for (Criterion words :
        List.of(
            tree.range(1, 2),
            tree.rows(Operand.of(Plane.builder(TILE).addRun(1, 2).build(), "plane")),
            tree.share(in(ints, 1)))) {
      assertCheapestFirst(
          words,
          in(sliced, 1),
          in(sliced, 1, 3),
          in(ints, 1),
          in(longs, 1),
          in(ints, 1, 3),
          tree.matches(ints, 1, 1),
          tree.entries(ints, List.of("a"), String::isEmpty, false));
    }
  }

  @Test
  void keysThatMustBeDecodedCostMore() {
    long[] many = LongStream.range(0, 100).map(k -> 2 * k).toArray();
    Values computed = overflowing(0);
    List<Function<Values, Criterion>> kinds =
        List.of(
            values -> in(values, many),
            values -> tree.matches(values, 1, 1),
            values -> tree.entries(values, List.of("a"), String::isEmpty, false),
            values -> tree.compare(values, ints, true, false, false),
            values -> tree.compare(ints, values, true, false, false));
    for (Function<Values, Criterion> kind : kinds) {
      assertCheapestFirst(kind.apply(ints), kind.apply(sliced));
      assertCheapestFirst(kind.apply(ints), kind.apply(computed));
    }
    assertCheapestFirst(in(valuesOf(LongLane.wrap(new long[TILE])), 1), in(computed, 1));
  }

  @Test
  void theTablesOfOneCallShare64Megabytes() {
    assertTrue(tree.reserve(40 << 20));
    assertFalse(tree.reserve((24 << 20) + 1));
    assertTrue(tree.reserve(24 << 20));
    assertFalse(tree.reserve(1));
    tree.clear();
    assertTrue(tree.reserve(64 << 20));
  }

  @Test
  void manySharedTermsMakeBatchesSmaller() {
    for (int k = 0; k < 256; k++) {
      tree.select(tree.share(tree.range(0, k)));
    }
    rig.window(0, 16 * TILE);
    tree.enter(rig.schedule, 0, Blocks.GROUP);
    assertTrue(rig.schedule.next());
    assertEquals(0b1_1111, rig.schedule.tiles());
  }

  @Test
  void picksOnlyTheWordsThatItsPlanesAndTilesLeaveOpen() {
    Plane plane =
        Plane.builder(3 * TILE)
            .addRun(70, 80)
            .addRun(TILE + 130, TILE + 140)
            .addRun(2 * TILE + 200, 2 * TILE + 210)
            .build();
    rig.select(tree.rows(Operand.of(plane, "plane")).and(tree.range(TILE, 2 * TILE + 1).not()));
    rig.window(0, 3 * TILE);
    tree.pick(rig.memory);
    assertTrue(rig.schedule.next());
    assertEquals(0b101, rig.schedule.tiles());
    assertEquals(0b10, rig.schedule.words(0));
    assertEquals(0b1000, rig.schedule.words(2));
  }

  @Test
  void onlyALeafThatReadsAFallibleLaneMayFault() {
    Values fallible = overflowing(0);
    assertFalse(((Leaf) tree.range(1, 2)).mayFault());
    assertFalse(((Leaf) in(ints, 1)).mayFault());
    assertFalse(((Leaf) tree.compare(ints, ints, true, false, false)).mayFault());
    assertTrue(((Leaf) tree.compare(fallible, ints, true, false, false)).mayFault());
    assertTrue(((Leaf) tree.compare(ints, fallible, true, false, false)).mayFault());
  }
}
