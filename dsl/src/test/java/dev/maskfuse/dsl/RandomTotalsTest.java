package dev.maskfuse.dsl;

import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Seeds;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Random groupings and searches, called directly, against the oracle. */
class RandomTotalsTest {
  private static final List<Integer> LENGTHS = List.of(0, 1, 64, 700, 4_096, 9_001);

  @Test
  void groupsAndSearchesAgreeWithTheOracle() {
    Modes.forEach(100, random -> check(Seeds.pick(random, LENGTHS), random));
    Modes.forEach(2, random -> check(140_000, random));
  }

  @Test
  @Tag("slow")
  void soTheyDoOverManyZones() {
    Modes.forEach(1_500, random -> check(Seeds.pick(random, LENGTHS), random));
    Modes.forEach(
        60, random -> check(Seeds.pick(random, List.of(65_536, 140_000, 600_000)), random));
  }

  private static void check(int length, Random random) {
    RandomTable table = new RandomTable(length, random);
    Judged judged = RandomTotals.filter(table, random);
    Model expected = Model.ofRows(length, judged::selects);
    for (int time = 0; time < 2; time++) {
      new RandomTotals(table, random).check(judged.mask(), expected.rows());
    }
    for (int time = 0; time < 4; time++) {
      LaneCheck.BEST.check(judged.mask(), expected.rows(), table, random);
    }
    SetCheck.CURSOR.check(judged.mask(), expected, random);
  }
}
