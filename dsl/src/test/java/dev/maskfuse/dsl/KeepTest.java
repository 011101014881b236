package dev.maskfuse.dsl;

import static dev.maskfuse.dsl.Masks.gt;
import static dev.maskfuse.dsl.Masks.not;
import static dev.maskfuse.dsl.Masks.range;
import static dev.maskfuse.dsl.Masks.where;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.BlockWalk;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A kept plane is a whole resident plane, however much of it came from an operand. */
class KeepTest {
  @Test
  void keptPlanesRankAndSelect() {
    Modes.forEach(
        150,
        random -> {
          long length = Samples.length(random);
          Model a = Samples.model(length, random);
          Model b = Samples.model(length, random);
          long[] range = Samples.range(length, random);
          Model expected =
              Model.combine(
                  List.of(a, b, Model.ofRange(length, range)),
                  row -> range[0] <= row && row < range[1] && a.contains(row) != b.contains(row));
          Mask mask = where(Form.BUILT.make(a)).xor(Form.BUILT.make(b));
          Plane kept = where(mask.and(range(range[0], range[1])).keep()).keep();
          assertWhole(expected, kept, random);
        });
  }

  @Test
  void aSpanOfFullAndEmptyTilesRanksAfterAMixedOne() {
    Plane plane = Plane.builder(1 << 20).add(7).addRun(1 << 18, (1 << 18) + 8_192).build();
    assertEquals(1 + 5_000, where(plane).keep().rank((1 << 18) + 5_000));
  }

  @Test
  void aLargeResultSharesAndASmallOneKeepsNoLargeOperandAlive() {
    Plane large = Plane.of(new Random(1).longs(160_000).toArray(), 10_000_000);
    Mask most = range(0, 9_000_000).and(large);
    assertTrue(Allocations.bytes(most::keep) < large.sizeInBytes() / 4);
    assertTrue(most.keep().sizeInBytes() < large.sizeInBytes());
    Plane little = range(0, 600_000).and(large).keep();
    assertEquals(large.rank(600_000), little.count());
    assertTrue(little.sizeInBytes() < large.sizeInBytes() / 10);
  }

  @Test
  void anEditedPlaneRanksAndSelects() {
    Modes.forEach(
        Seeds.costly(300),
        random -> {
          long length = Samples.length(random);
          Model a = Samples.model(length, random);
          Model b = Samples.model(length, random);
          Model c = Samples.model(length, random);
          Model d = Samples.model(length, random);
          Model expected =
              Model.combine(
                  List.of(a, b, c, d),
                  row ->
                      ((a.contains(row) && b.contains(row)) || c.contains(row))
                          && !d.contains(row));
          Mask mask =
              where(Form.any(a, random))
                  .and(Form.any(b, random))
                  .or(Form.any(c, random))
                  .andNot(Form.any(d, random));
          assertWhole(expected, mask.keep(), random);
        });
  }

  @Test
  void aKeptLaneStaysUnknownWhereAKeptPlaneIsFalse() {
    IntLane x =
        IntLane.wrap(new int[] {1, 9, 0}).withValidity(Plane.builder(3).addRun(0, 2).build());
    assertEquals(1, not(gt(x, 5)).count());
    assertEquals(1, not(gt(x, 5).keepLane()).count());
    assertEquals(2, not(gt(x, 5).keep()).count());
  }

  @Test
  void aSmallRangeCopiesOnlyWhatItChanges() {
    int rows = 32_000_000;
    long[] words = new Random(1).longs(rows / 64).toArray();
    words[1_000] = 0b01;
    Plane plane = Plane.of(words, rows);
    Mask two = range(64_000, 64_002);
    Map<Mask, Integer> changes =
        Map.of(
            where(plane).or(two),
            1,
            where(plane).andNot(two),
            -1,
            two.xor(plane),
            0,
            where(plane).andNot(two).or(range(64_009, 64_012)),
            2);
    changes.forEach(
        (mask, change) -> {
          Allocations.assertBelow(100_000, mask::keep);
          assertEquals(plane.count() + change, mask.keep().count(), mask.toString());
        });
  }

  @Test
  void aPlaneEditedByRangesRanksAndSelects() {
    Modes.forEach(
        Seeds.costly(300),
        random -> {
          long length = Samples.length(random);
          Model a = Samples.model(length, random);
          long[] added = Samples.range(length, random);
          long[] flipped = Samples.range(length, random);
          long[] removed = Samples.range(length, random);
          Model b = Model.ofRange(length, added);
          Model c = Model.ofRange(length, flipped);
          Model d = Model.ofRange(length, removed);
          Model expected =
              Model.combine(
                  List.of(a, b, c, d),
                  row ->
                      (a.contains(row) || b.contains(row)) != c.contains(row) && !d.contains(row));
          Mask mask =
              where(Form.any(a, random))
                  .or(range(added[0], added[1]))
                  .xor(range(flipped[0], flipped[1]))
                  .andNot(range(removed[0], removed[1]));
          assertWhole(expected, mask.keep(), random);
          assertEquals(expected.count(), mask.count());
        });
  }

  @Test
  void aKernelDoesNotCopyAnUnchangedOperand() {
    Plane rows = Plane.builder(1 << 20).add(7).add(300_000).build();
    Mask same = where(rows).andNot(Plane.builder(1 << 20).add(8).build());
    Modes.in(Mode.ALWAYS, () -> assertSame(rows, same.keep()));
  }

  private static void assertWhole(Model expected, Plane kept, Random random) {
    assertEquals(expected, Model.read(kept));
    assertEquals(expected.count(), kept.count());
    BlockWalk.assertExact(expected, kept, random);
    for (int probe = 0; probe < 30; probe++) {
      long row = Samples.row(kept.length(), random);
      assertEquals(expected.count(0, row), kept.rank(row));
      if (expected.contains(row)) {
        assertEquals(row, kept.select(expected.count(0, row)));
      }
    }
  }
}
