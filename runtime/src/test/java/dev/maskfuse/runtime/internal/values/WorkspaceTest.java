package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class WorkspaceTest {
  private final Workspace space = new Workspace();

  private static Slices lane() {
    return new ResidentSlices(new long[1][1]);
  }

  @Test
  void eachLaneKeepsItsCodesWithinAZoneAndTheNextZoneReusesTheirMemory() {
    Slices one = lane();
    Slices other = lane();
    Unsliced ofOne = space.unsliced(one, Zone.ROWS);
    Unsliced ofOther = space.unsliced(other, Zone.ROWS + 64);
    assertNotSame(ofOne, ofOther);
    assertSame(ofOther, space.unsliced(other, Zone.ROWS + 128));
    assertSame(ofOne, space.unsliced(one, Zone.ROWS + 128));
    assertSame(ofOne, space.unsliced(lane(), 2L * Zone.ROWS));
  }

  @Test
  void clearingLetsGoOfTheLanesAndKeepsTheMemoryOfEight() {
    List<Slices> lanes = Stream.generate(WorkspaceTest::lane).limit(12).toList();
    List<Unsliced> before = lanes.stream().map(lane -> space.unsliced(lane, 0)).toList();
    space.clear();
    for (int k = 0; k < 8; k++) {
      assertFalse(before.get(k).isOf(lanes.get(k)));
      assertSame(before.get(k), space.unsliced(lane(), 0));
    }
    assertFalse(before.contains(space.unsliced(lane(), 0)));
  }

  @Test
  void aPoppedArrayIsReusedAndClearingDropsThoseOfADeepFormula() {
    List<long[]> before = Stream.generate(space::push).limit(100).toList();
    space.pop();
    assertSame(before.get(99), space.push());
    space.clear();
    List<long[]> after = Stream.generate(space::push).limit(100).toList();
    assertSame(before.get(0), after.get(0));
    assertNotSame(before.get(99), after.get(99));
  }

  @Test
  void clearingForgetsOverflows() {
    space.overflows.add(70);
    assertTrue(space.overflows.any());
    space.clear();
    assertFalse(space.overflows.any());
    assertEquals(0, space.overflows.word(1));
  }
}
