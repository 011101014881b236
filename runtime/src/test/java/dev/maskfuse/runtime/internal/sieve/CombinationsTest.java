package dev.maskfuse.runtime.internal.sieve;

import static dev.maskfuse.runtime.internal.sieve.Rig.TILE;
import static dev.maskfuse.runtime.internal.sieve.Rig.borrowed;
import static dev.maskfuse.runtime.internal.sieve.Rig.overflowing;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.kernel.Clause;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** How criteria are combined, and in which order a conjunction runs them. */
class CombinationsTest {
  private final Rig rig = new Rig();
  private final List<String> calls = new ArrayList<>();

  /** Passes the same bits of every word, and records how many rows it is given. */
  private final class Spy extends Leaf {
    private final String name;
    private final long passing;
    private final List<List<Integer>> givenWords = new ArrayList<>();

    Spy(String name, long passing) {
      super(rig.tree);
      this.name = name;
      this.passing = passing;
      may = -1L;
    }

    @Override
    void summarise(long start, int shift, boolean isRoot) {}

    @Override
    int sift(long[] words, int rows, LaneMemory memory) {
      calls.add(name + " " + rows);
      givenWords.add(IntStream.range(0, memory.size()).filter(i -> words[i] != 0).boxed().toList());
      Arrays.setAll(words, i -> words[i] & passing);
      return memory.count(words);
    }

    @Override
    double cost() {
      return 1;
    }
  }

  private Spy any() {
    return new Spy("any", -1L);
  }

  private Conjunction conjunction(int size) {
    Clause all = any();
    for (int k = 1; k < size; k++) {
      all = all.and(any());
    }
    return (Conjunction) all;
  }

  @Test
  void aTrialOnTheFirstLargeBatchPutsTheMostSelectiveFirstAndTheUsersLast() {
    Spy user = new Spy("user", -1L);
    user.asksUser = true;
    Spy rare = new Spy("rare", 1);
    Criterion all = (Criterion) user.and(any()).and(rare);
    assertTrue(all.asksUser);
    rig.whole(2 * TILE).check(all, row -> true, row -> row % 64 == 0);
    assertEquals(List.of("any 192", "rare 192", "rare 8192", "any 128", "user 128"), calls);
    assertEquals(List.of(32, 64, 96), rare.givenWords.get(0));
    calls.clear();
    rig.check(all, row -> true, row -> row % 64 == 0);
    assertEquals(List.of("rare 8192", "any 128", "user 128"), calls);
  }

  @Test
  void thereIsNoTrialOnFewRowsOrOnAnEmptySample() {
    rig.whole(2 * TILE).check(conjunction(2), row -> row > 0, row -> true);
    rig.whole(4 * TILE).check(conjunction(2), row -> row % TILE >= 64, row -> true);
    assertEquals(List.of("any 8191", "any 8191", "any 16128", "any 16128"), calls);
  }

  @Test
  void aConjunctionStopsWhenNoRowIsLeft() {
    rig.whole(TILE).check(new Spy("none", 0).and(any()), row -> true, row -> false);
    assertEquals(List.of("none 4096"), calls);
  }

  @Test
  void aConjunctionGivesNobodyTheTilesThatOneOperandRulesOut() {
    Spy second = new Spy("second", -1L);
    second.may = 0b10;
    rig.whole(2 * TILE).check(any().and(second), row -> true, row -> row >= TILE);
    assertEquals(List.of("any 4096", "second 4096"), calls);
  }

  @Test
  void theExpectedRejectionFollowsTheEvidence() {
    Spy quarter = new Spy("quarter", 0xFFFF);
    assertEquals(0.5, quarter.rejection());
    quarter.observe(rig.whole(TILE).rows(row -> true), TILE, rig.memory);
    assertEquals(0.75, quarter.rejection(), 0.001);
  }

  @Test
  void onlyASmallConjunctionIsMergedIntoAnother() {
    assertEquals(17, ((Conjunction) any().and(conjunction(16))).size);
    assertEquals(2, ((Conjunction) any().and(conjunction(17))).size);
  }

  @Test
  void nestingIsCutAtFiftyLevels() {
    Criterion nested = any();
    for (int level = 0; level < 120; level++) {
      nested = (Criterion) nested.not().and(any());
      assertEquals(level % 50 + 1, nested.depth);
    }
    rig.whole(TILE).check(nested, row -> true, row -> true);
  }

  @Test
  void aCombinationCostsAsMuchAsItsOperands() {
    assertEquals(3, conjunction(3).cost());
    assertEquals(3, conjunction(3).not().cost());
    CheckedCodes codes = rig.tree.checkedCodes().of(any(), any(), any());
    assertEquals(3, codes.cost());
    assertEquals(3, codes.depth);
  }

  @Test
  void eachOperatorCountsItsRowsAndFreesItsArrays() {
    Values keys = borrowed(TILE, row -> row);
    CriterionTree tree = rig.whole(TILE).tree;
    rig.check(tree.between(keys, 5, 99).not(), row -> row % 3 == 0, row -> row < 5 || row > 99);
    Clause shared = tree.between(keys, 0, 99).xor(tree.range(50, 200)).shared();
    rig.check(
        shared.xor(tree.range(0, 10)),
        row -> true,
        row -> (row < 100) ^ (row >= 50 && row < 200) ^ (row < 10));
    Values computed = overflowing(7);
    rig.check(tree.between(computed, 1, 1), row -> row != 7, row -> true);
  }

  @Test
  void aParityIsDecidedExactlyWhereAllItsOperandsAre() {
    // The nine children pair none, some and all rows in each way.
    Spy left = any();
    left.may = 0b111_111_000;
    left.must = 0b111_000_000;
    Spy right = any();
    right.may = 0b110_110_110;
    right.must = 0b100_100_100;
    rig.select(left.xor(right));
    assertEquals(0b011_111_110, rig.tree.may());
    assertEquals(0b001_000_100, rig.tree.must());
  }

  @Test
  void aClearedCombinationHasNoOperandsAndKeepsOnlyASmallArray() {
    for (int size : new int[] {2, 32, 33}) {
      Conjunction all = conjunction(size);
      Criterion[] array = all.operands;
      rig.tree.clear();
      assertEquals(0, all.depth);
      Arrays.stream(all.operands).forEach(operand -> assertNull(operand));
      assertEquals(size <= 32 ? array.length : 4, all.operands.length);
    }
  }
}
