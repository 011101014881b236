package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Makes workspaces that stand at the first stretch of a batch in the first span. */
final class Stretches {
  private Stretches() {}

  /** Takes all the words of up to 16 tiles, from a tile's first row up to another row. */
  static Workspace whole(int from, int to) {
    Schedule schedule = window(from, to);
    assertTrue(schedule.next());
    return first(schedule);
  }

  /** Takes the same few words of each of those tiles. */
  static Workspace picked(int from, int to, long words) {
    Schedule schedule = window(from, to);
    for (long rest = schedule.startPicking(); rest != 0; rest &= rest - 1) {
      schedule.pick(Long.numberOfTrailingZeros(rest), words, 0);
    }
    assertTrue(schedule.next());
    assertFalse(schedule.isWhole());
    return first(schedule);
  }

  private static Schedule window(int from, int to) {
    Schedule schedule = new Schedule();
    schedule.open(from, to, false);
    schedule.start((-1L << (from >> Blocks.SPAN)) & ~(-2L << ((to - 1) >> Blocks.SPAN)), 0);
    assertTrue(schedule.nextWindow());
    return schedule;
  }

  private static Workspace first(Schedule schedule) {
    Workspace space = new Workspace(schedule);
    assertTrue(space.stretch.over(-1L).next());
    return space;
  }

  /** Returns the batch's words for the rows that pass a test, with no room to spare. */
  static long[] words(Workspace space, IntPredicate test) {
    long[] words = new long[space.stretch.to];
    for (int i = 0; i < words.length; i++) {
      int first = (int) space.schedule.row(i);
      for (int bit = 0; bit < 64 && first + bit < space.schedule.hi(); bit++) {
        words[i] |= test.test(first + bit) ? 1L << bit : 0;
      }
    }
    return words;
  }

  /** Returns the rows of such words. */
  static IntStream rows(Workspace space, long[] words) {
    return IntStream.range(0, 64 * words.length)
        .filter(place -> Blocks.has(words[place / 64], place))
        .map(place -> (int) space.schedule.row(place / 64) + place % 64);
  }
}
