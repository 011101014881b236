package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.resident;
import static dev.maskfuse.runtime.internal.sieve.Rig.valuesOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.internal.lane.StringColumn;
import dev.maskfuse.runtime.internal.values.IntegerSum;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Clause;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Which tiles a fused scan takes, and what it finds in them. */
class FusedScanTest {
  private static final int LENGTH = 3 * TILE;

  private final Rig rig = new Rig().whole(LENGTH);
  private final CriterionTree tree = rig.tree;
  private final FusedScan scan = rig.memory.fused;

  /** Returns keys whose row 0 is at an index of their array. */
  private static Values lane(int offset, IntUnaryOperator key) {
    int[] array = IntStream.range(-offset, LENGTH).map(key).toArray();
    return valuesOf(IntLane.wrap(array, offset, array.length));
  }

  /** Returns the rows that are no multiple of 2, then of 3, and so on, for each offset. */
  private Clause terms(int... offsets) {
    Clause all = tree.none().not();
    for (int k = 0; k < offsets.length; k++) {
      int divisor = k + 2;
      all = all.and(tree.between(lane(offsets[k], row -> row % divisor), 1, 9));
    }
    return all;
  }

  private static IntPredicate passes(int terms) {
    return row -> IntStream.range(2, 2 + terms).allMatch(divisor -> row % divisor != 0);
  }

  /** The middle tile lacks a row, and so is never taken. */
  private long[] candidates(IntPredicate among) {
    return rig.rows(among.and(row -> row != TILE));
  }

  private static IntPredicate inTiles(int tiles) {
    return row -> Blocks.has(tiles, row / TILE);
  }

  private void assertCounts(int tiles, Clause root, IntPredicate passes) {
    rig.select(root);
    long[] words = candidates(row -> true);
    assertEquals(
        IntStream.range(0, LENGTH).filter(inTiles(tiles).and(passes)).count(),
        scan.count(tree, words));
    assertArrayEquals(candidates(inTiles(~tiles)), words);
  }

  @Test
  void countsUpToThreeTermsInPlaceAndTwoOnCopies() {
    for (int[] offsets : new int[][] {{5}, {5, 5}, {0, 0, 0}, {5, 5, 5}, {0, 5}}) {
      assertCounts(0b101, terms(offsets), passes(offsets.length));
    }
    assertCounts(0, terms(0, 5, 5), passes(3));
    assertCounts(0, terms(0, 0, 0, 0), passes(4));
    assertCounts(0, tree.between(resident(LENGTH, row -> row % 2), 1, 1), passes(1));
  }

  @Test
  void sumsTheRowsThatPassUpToThreeTerms() {
    for (int size = 0; size <= 3; size++) {
      int[] offsets = new int[size];
      Arrays.fill(offsets, 5);
      rig.select(terms(offsets));
      IntegerSum sum = new IntegerSum();
      long[] words = candidates(row -> true);
      scan.sum(size == 0 ? null : tree, lane(5, row -> row), words, sum);
      assertEquals(
          IntStream.range(0, LENGTH).filter(inTiles(0b101).and(passes(size))).sum(),
          sum.toLong("rows"));
      assertArrayEquals(candidates(inTiles(0b010)), words);
    }
  }

  @Test
  void countsAnIntervalOfMostIntsAndItsComplement() {
    Values keys = lane(0, row -> row % 8 - 4);
    assertCounts(0b101, tree.between(keys, -2, Integer.MAX_VALUE), row -> row % 8 >= 2);
    assertCounts(0b101, tree.between(keys, -2, Integer.MAX_VALUE).not(), row -> row % 8 < 2);
  }

  @Test
  void leavesTheRestToPickingOnceATermPassesFewOfAStretchsFirstRows() {
    for (int offset : new int[] {0, 5}) {
      for (int start : new int[] {0, 2 * TILE}) {
        for (int early : new int[] {7, 8}) {
          IntPredicate rare = row -> row < start + early || row >= start + 256;
          Values keys = lane(offset, row -> rare.test(row) ? 1 : 0);
          int tiles = early == 8 ? 0b101 : start == 0 ? 0 : 0b001;
          assertCounts(tiles, terms(0).and(tree.between(keys, 1, 1)), passes(1).and(rare));
          assertCounts(0b101, tree.between(keys, 1, 1), rare);
        }
      }
    }
  }

  @Test
  void countsTheMembersOfASetEvenIfThereAreNone() {
    Values keys = lane(5, row -> row % 1_000);
    assertCounts(
        0b101, tree.in(keys, new long[] {3, 7}, 2), row -> row % 1_000 == 3 || row % 1_000 == 7);
    assertCounts(0b101, tree.in(keys, new long[] {-7, -3}, 2), row -> false);
    assertCounts(0, tree.in(keys, new long[] {3, 1 << 30}, 2), row -> false);
  }

  @Test
  void showsThatAllRowsPassOnlyInAFullBatchAndLeavesItsWords() {
    Values keys = lane(0, row -> row);
    long[] words = rig.rows(row -> true);
    assertTrue(scan.allPass(tree.between(keys, 0, LENGTH - 1), words));
    assertFalse(scan.allPass(tree.between(keys, 1, LENGTH - 1), words));
    assertArrayEquals(rig.rows(row -> true), words);
    words = candidates(row -> true);
    assertFalse(scan.allPass(tree.between(keys, 0, LENGTH - 1), words));
    assertArrayEquals(candidates(row -> true), words);
  }

  @Test
  void takesBorrowedCodesThatAllLieInTheirDictionary() {
    IntLane codes = IntLane.wrap(IntStream.range(0, LENGTH).map(row -> row % 2).toArray());
    Criterion test =
        StringCriteria.startsWith(
            tree, (StringColumn) StringLane.wrap(codes, List.of("b", "a")), "a");
    rig.check(test, row -> true, passes(1));
    assertEquals(LENGTH / 2, scan.count(tree, rig.rows(row -> true)));
  }
}
