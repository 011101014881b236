package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.overflowing;
import static dev.maskfuse.runtime.internal.sieve.Rig.resident;
import static dev.maskfuse.runtime.internal.sieve.Rig.valuesOf;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.internal.values.Stretch;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Which rows a predicate on keys reads, and by which loop. */
class KeyReadingTest {
  private final Rig rig = new Rig();
  private final CriterionTree tree = rig.tree;
  private final Values ints = borrowed(2 * TILE, row -> row);

  private static IntPredicate perWord(int rows) {
    return row -> row % 64 < rows;
  }

  private Rig.Reading readingOdd(Values values, int perWord) {
    return rig.reading(tree.matches(values, 1, 1), perWord(perWord), row -> row % 2 == 1);
  }

  private Rig.Reading readingInterval(int perWord) {
    return rig.reading(tree.between(ints, 0, 99), perWord(perWord), row -> row < 100);
  }

  @Test
  void scansFromSixteenRowsInAWordUnlessItMustDecodeScatteredWords() {
    Values sliced = resident(TILE, row -> row);
    rig.whole(TILE);
    assertEquals(Rig.Reading.AS_LONGS, readingOdd(ints, 16));
    assertEquals(Rig.Reading.AS_LONGS, readingOdd(sliced, 16));
    assertEquals(Rig.Reading.PICKED, readingOdd(ints, 15));
    rig.picked(4);
    assertEquals(Rig.Reading.AS_LONGS, readingOdd(ints, 16));
    assertEquals(Rig.Reading.PICKED, readingOdd(sliced, 16));
  }

  @Test
  void anIntervalTransposesFromFiveRowsInEachConsecutiveWord() {
    rig.whole(TILE);
    assertEquals(Rig.Reading.TRANSPOSED, readingInterval(5));
    assertEquals(Rig.Reading.PICKED, readingInterval(4));
    rig.picked(4);
    assertEquals(Rig.Reading.AS_INTS, readingInterval(16));
    assertEquals(Rig.Reading.PICKED, readingInterval(5));
  }

  @Test
  void readsOnlyUndecidedTilesThatHaveCandidatesAndOnlyUpToTheBounds() {
    List<String> calls = new ArrayList<>();
    KeyTest spy =
        new KeyTest(tree) {
          @Override
          double cost() {
            return 1;
          }

          @Override
          void sift(Stretch stretch, long[] words, int rows, LaneMemory memory) {
            calls.add("tile " + stretch.from / 64 + ": " + rows);
            super.sift(stretch, words, rows, memory);
          }

          @Override
          void test(long[] keys, long[] words, int at, int count, Workspace space) {
            calls.add(count + " words");
          }
        };
    spy.values = borrowed(6 * TILE, row -> row);
    spy.may = 0b11_1101;
    spy.must = 0b01_0001;
    rig.whole(5 * TILE + 2_560);
    rig.check(spy, row -> row / TILE != 2 && row / TILE != 3, row -> row / TILE != 1);
    assertEquals(List.of("tile 5: 2560", "32 words", "8 words"), calls);
  }

  @Test
  void aSpansSummaryIgnoresTheTileAfterIt() {
    rig.select(tree.between(resident(64 * TILE + 1, row -> row / (64 * TILE)), 1, 1));
    assertEquals(0, tree.may());
  }

  @Test
  void anIntervalScanTakesTheWholeTilesWithinTheLaneAndTheBounds() {
    // Each case has a length, the end of the bounds, and the tiles taken after the first.
    int[][] cases = {
      {3 * TILE, 3 * TILE, 2},
      {3 * TILE - 10, 3 * TILE - 10, 1},
      {3 * TILE, 2 * TILE + 64, 1},
      {3 * TILE, TILE + 64, 0}
    };
    for (int[] sizes : cases) {
      long[] keys = LongStream.range(0, sizes[0]).map(row -> row % 7 - 3).toArray();
      for (Values values :
          List.of(valuesOf(LongLane.wrap(keys)), borrowed(keys.length, row -> (int) keys[row]))) {
        for (long max : new long[] {-1, 1, values.greatest}) {
          long[] words = rig.whole(sizes[1]).rows(row -> true);
          Stretch stretch = rig.space.stretch.over(0b110);
          assertTrue(stretch.next());
          assertEquals(
              64 * sizes[2], IntervalScan.between(values, stretch, words, -1, max, rig.space));
          IntPredicate taken = row -> row >= TILE && row / TILE <= sizes[2];
          assertArrayEquals(
              rig.rows(taken.negate().or(row -> keys[row] >= -1 && keys[row] <= max)), words);
        }
      }
    }
  }

  @Test
  void anOverflowIsAnErrorOnlyInARowThatNothingElseDecides() {
    Values computed = overflowing(70);
    Values ones = borrowed(TILE, row -> 1);
    List<Supplier<Criterion>> tests =
        List.of(
            () -> tree.between(computed, 1, 1),
            () -> tree.compare(computed, ones, false, true, false),
            () -> tree.compare(ones, computed, false, true, false));
    rig.whole(TILE);
    for (Supplier<Criterion> test : tests) {
      for (IntPredicate candidate : List.of(perWord(64), perWord(8))) {
        tree.clear();
        rig.check(
            test.get().xor(tree.range(0, 5)), candidate.and(row -> row != 70), row -> row > 4);
        tree.clear();
        rig.check(test.get().or(tree.between(ints, 70, 70)), candidate, row -> true);
        tree.clear();
        Leaf leaf = (Leaf) test.get();
        rig.select(leaf);
        long[] faults = rig.rows(candidate);
        leaf.siftFaults(faults, rig.memory.count(faults), rig.memory);
        assertArrayEquals(rig.rows(row -> row == 70), faults);
        ArithmeticException thrown =
            assertThrows(
                ArithmeticException.class, () -> tree.sift(rig.rows(candidate), rig.memory));
        assertTrue(thrown.getMessage().startsWith("Row 70 "));
      }
    }
  }
}
