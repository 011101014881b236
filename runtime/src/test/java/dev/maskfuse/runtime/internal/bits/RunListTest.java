package dev.maskfuse.runtime.internal.bits;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class RunListTest {
  @Test
  void keepsItsInvariantThroughInsertionsInAnyOrder() {
    Seeds.forEach(
        200,
        random -> {
          int length = 20_000;
          RunList list = new RunList();
          BitSet model = new BitSet();
          for (int i = random.nextInt(3_000); i > 0; i--) {
            int start =
                random.nextInt(4) == 0
                    ? model.length() + random.nextInt(3)
                    : random.nextInt(length);
            int end = start + 1 + random.nextInt(random.nextInt(500) == 0 ? 5_000 : 3);
            list.add(start, end);
            model.set(start, end);
            int probe = random.nextInt(length);
            assertEquals(model.get(probe), list.contains(probe));
          }
          long[] window = Samples.range(2L * length, random);
          List<Long> edges = new ArrayList<>();
          list.forEach(window[0], window[1], (start, end) -> edges.addAll(List.of(start, end)));
          assertEquals(
              Model.ofRows(window[1], row -> row >= window[0] && model.get((int) row)).edges(),
              edges);
          assertEquals(model.cardinality(), list.copy().count(0, Plane.MAX_LENGTH));
        });
  }

  @Test
  void runsOnBothSidesOfAChunksEdgeAreJoinedAndFound() {
    for (int gap = 0; gap < 299; gap++) {
      RunList list = new RunList();
      for (int run = 299; run >= 0; run--) {
        list.add(10L * run, 10L * run + 5);
      }
      assertFalse(list.contains(10L * gap + 5));
      list.add(10L * gap + 5, 10L * gap + 10);
      list.add(5_000, 5_001);
      RunList copy = list.copy();
      assertEquals(300, copy.size());
      assertEquals(1_506, copy.count(0, 6_000));
      assertTrue(copy.contains(10L * gap + 5) && copy.contains(5_000));
    }
  }

  @Test
  void onlyARunThatLiesClearOfTheLastIsAppended() {
    RunList list = new RunList();
    list.add(0, 5);
    assertFalse(list.tryAppend(5, 9));
    assertFalse(list.tryAppend(7, 7));
    assertTrue(list.tryAppend(6, 9));
    assertEquals(2, list.size());
  }
}
