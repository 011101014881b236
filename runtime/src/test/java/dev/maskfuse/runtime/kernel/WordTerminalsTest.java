package dev.maskfuse.runtime.kernel;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.BitSet;
import java.util.OptionalLong;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The terminals that kernels of version 1 of the contract call, a word or a block at a time. */
class WordTerminalsTest {
  private static final int TILE = 4_096;
  private static final int SPAN = 64 * TILE;

  @Test
  void groupsCountAndSumTheRowsOfAWord() {
    Seeds.forEach(
        20,
        random -> {
          int[] keys = random.ints(192, 0, 5).toArray();
          int[] values = random.ints(192).toArray();
          long word = random.nextLong();
          long[] expectedSums = new long[5];
          long[] expectedCounts = new long[5];
          for (int bit : BitSet.valueOf(new long[] {word}).stream().toArray()) {
            expectedSums[keys[128 + bit]] += values[128 + bit];
            expectedCounts[keys[128 + bit]]++;
          }
          long[] sums = new long[5];
          long[] counts = new long[5];
          Groups.sum(IntLane.wrap(keys), IntLane.wrap(values), sums, counts, 128, word);
          assertArrayEquals(expectedSums, sums);
          assertArrayEquals(expectedCounts, counts);
        });
  }

  @ParameterizedTest
  @ValueSource(ints = {-1, 2})
  void aKeyOutsideTheOutputIsNamedWithItsRow(int key) {
    IntLane keys = IntLane.wrap(new int[] {0, key});
    assertRefused(
        IndexOutOfBoundsException.class,
        "Row 1 has the group key " + key,
        () -> Groups.count(keys, new long[2], 0, 0b11));
  }

  @Test
  void anEditReplacesJustTheTilesThatItIsGiven() {
    Plane base = Plane.builder(SPAN).addRun(0, 5 * TILE).build();
    EditOutput edit = EditOutput.of(Operand.of(base, "base"), SPAN);
    long[] words = new long[192];
    words[0] = 0b10;
    words[65] = 0b1;
    edit.setWords(2 * TILE, words, 128);
    assertEquals(
        Model.of(
            SPAN,
            0,
            2 * TILE,
            2 * TILE + 1,
            2 * TILE + 2,
            3 * TILE + 64,
            3 * TILE + 65,
            4 * TILE,
            5 * TILE),
        Model.read(edit.build()));
  }

  @Test
  void anOutputCopiesOneChildOfABlock() {
    long length = 3L * SPAN;
    long tile = 2L * SPAN + 5 * TILE;
    Plane plane =
        Form.BUILT.make(
            Model.of(length, 7, 9, tile - 3, tile + 4, tile + TILE - 1, tile + TILE + 9));
    PlaneOutput out = PlaneOutput.of(length);
    out.addChild(Operand.of(plane, "plane").root().child(2), tile, Blocks.SPAN);
    assertEquals(
        Model.of(length, tile, tile + 4, tile + TILE - 1, tile + TILE), Model.read(out.build()));
  }

  @Test
  void anOverflowedSumStaysUnsureThroughEveryMerge() {
    assertEquals(3, Fold.SUM.merge(1, 2));
    assertFalse(Fold.SUM.isUnsure(3));
    long overflowed = Fold.SUM.merge(Long.MAX_VALUE, 9);
    assertTrue(Fold.SUM.isUnsure(overflowed));
    assertTrue(Fold.SUM.isUnsure(Fold.SUM.merge(overflowed, 5)));
    assertTrue(Fold.SUM.isUnsure(Fold.SUM.merge(5, overflowed)));
  }

  @ParameterizedTest
  @CsvSource({"MIN, EXACT_MIN, 9223372036854775807", "MAX, EXACT_MAX, -9223372036854775808"})
  void anExtremeAtTheFarEndOfTheLongsIsNotTakenForNoRows(Fold fold, Fold exact, long value) {
    LongLane lane = LongLane.wrap(new long[] {value, 7});
    assertEquals(OptionalLong.empty(), fold.toLong(fold.add(fold.start(), lane, 0, 0)));
    assertEquals(OptionalLong.of(7), fold.toLong(fold.add(fold.start(), lane, 0, 0b11)));
    assertTrue(fold.isUnsure(fold.add(fold.start(), lane, 0, 0b1)));
    assertEquals(OptionalLong.of(value), exact.toLong(exact.add(exact.start(), lane, 0, 0b1)));
  }

  @ParameterizedTest
  @CsvSource({"16, true", "17, false"})
  void onlyALongSetIsCopiedAndEitherFindsItsValues(int size, boolean borrowed) {
    long[] integers = LongStream.range(0, size).map(i -> size - 1 - i).toArray();
    double[] doubles = LongStream.of(integers).mapToDouble(i -> -(double) i).toArray();
    if (borrowed) {
      assertSame(integers, Lanes.set(integers));
      assertSame(doubles, Lanes.set(doubles));
    } else {
      assertNotSame(integers, Lanes.set(integers));
      assertNotSame(doubles, Lanes.set(doubles));
    }
    long expected = (1L << size) - 1;
    LongLane rows = LongLane.wrap(LongStream.range(0, 64).toArray());
    assertEquals(expected, Lanes.in(rows, 0, -1L, Lanes.set(integers)));
    DoubleLane negated =
        DoubleLane.wrap(LongStream.range(0, 64).mapToDouble(i -> (double) -i).toArray());
    assertEquals(expected, Lanes.in(negated, 0, -1L, Lanes.set(doubles)));
  }

  @Test
  void aTileWithTwentyFourOpenWordsIsWorthFlattening() {
    assertTrue(Scratch.pays((1L << 24) - 1, 0, TILE, 0));
    assertFalse(Scratch.pays((1L << 23) - 1, 0, TILE, 0));
  }
}
