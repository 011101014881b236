package dev.maskfuse.runtime.internal.batch;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How tiles are cut into windows and batches, and when picking words is thought worthwhile. */
class ScheduleTest {
  private final Schedule schedule = new Schedule();

  private void open(long tiles, boolean searches) {
    schedule.open(0, 1L << 18, searches);
    schedule.start(tiles, 0);
  }

  /** Moves to a window, and picks so many words in each of its first tiles. */
  private long pick(int... words) {
    assertTrue(schedule.nextWindow());
    long marked = schedule.startPicking();
    for (int tile = 0; marked != 0 && tile < words.length; tile++) {
      schedule.pick(tile, (1L << words[tile]) - 1, 0);
    }
    return marked;
  }

  @Test
  void aSearchStartsWithOneTileAndQuadruplesItsWindows() {
    open(-1L, true);
    List<Integer> sizes = new ArrayList<>();
    while (schedule.nextWindow()) {
      sizes.add(Long.bitCount(schedule.worthMarking()));
    }
    assertEquals(List.of(1, 4, 16, 43), sizes);
  }

  @Test
  void batchesShrinkAsACallNeedsMoreArrays() {
    int[][] arraysAndTiles = {{0, 16}, {4, 16}, {128, 5}, {10_000, 1}};
    for (int[] expected : arraysAndTiles) {
      open(-1L, false);
      schedule.expectArrays(expected[0]);
      assertTrue(schedule.nextWindow() && schedule.next());
      assertEquals(64 * expected[1], schedule.size());
    }
  }

  @Test
  void aBatchIsWholeFromTwentyPickedWordsToATile() {
    open(0b11, false);
    pick(30, 9);
    assertTrue(schedule.next());
    assertFalse(schedule.isWhole());
    assertEquals(39, schedule.size());

    open(0b11, false);
    pick(30, 10);
    assertTrue(schedule.next());
    assertTrue(schedule.isWhole());
    assertEquals(128, schedule.size());
  }

  @Test
  void threeWindowsGoUnmarkedAfterOneInWhichOverThreeQuartersWereBusy() {
    assertEquals(List.of(0xFFL, 0L, 0L, 0L, 0xFFL), markedWindows(40, 40, 40, 40, 40, 40, 40, 0));
    assertEquals(
        List.of(0xFFL, 0xFFL, 0xFFL, 0xFFL, 0xFFL), markedWindows(40, 40, 40, 40, 40, 40, 0, 0));
  }

  private List<Long> markedWindows(int... words) {
    open(0, false);
    List<Long> windows = new ArrayList<>();
    for (int window = 0; window < 5; window++) {
      schedule.start(0xFF, 0);
      long marked = pick(words);
      windows.add(marked);
      assertTrue(schedule.next());
      if (marked == 0) {
        assertEquals(0xFF, schedule.tiles());
      }
      assertFalse(schedule.next());
    }
    return windows;
  }

  @Test
  void aTileWithNoPickedWordIsLeftOutUnlessItIsKept() {
    open(0b1111, false);
    pick(0, 1, 0);
    schedule.pickAndKeep(3, 0, 0);
    assertTrue(schedule.next());
    assertEquals(0b1010, schedule.tiles());
  }

  @Test
  void aBatchLiesWithinARangeThatHoldsAllItsTiles() {
    open(0b110, false);
    assertTrue(schedule.nextWindow() && schedule.next());
    assertTrue(schedule.liesWithin(4_096, 12_288));
    assertFalse(schedule.liesWithin(4_097, 12_288));
    assertFalse(schedule.liesWithin(4_096, 12_287));
  }
}
