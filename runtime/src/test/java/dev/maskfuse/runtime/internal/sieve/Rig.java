package dev.maskfuse.runtime.internal.sieve;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.internal.batch.Schedule;
import dev.maskfuse.runtime.internal.lane.Column;
import dev.maskfuse.runtime.internal.values.Values;
import dev.maskfuse.runtime.internal.values.Workspace;
import dev.maskfuse.runtime.kernel.Arithmetic;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Clause;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** A tree on one batch from the first span, which shows what memory a sift has used. */
final class Rig {
  static final int TILE = 4_096;
  private static final int UNUSED = -77_777_777;

  final CriterionTree tree = new CriterionTree();
  final Schedule schedule = new Schedule();
  final LaneMemory memory = new LaneMemory(schedule);
  final Workspace space = memory.space;

  static Values valuesOf(Lane lane) {
    return Column.of(lane).values;
  }

  static Values borrowed(int length, IntUnaryOperator key) {
    return valuesOf(IntLane.wrap(IntStream.range(0, length).map(key).toArray()));
  }

  static Values resident(int length, IntUnaryOperator key) {
    return valuesOf(IntLane.of(IntStream.range(0, length).map(key).toArray()));
  }

  /** Returns a tile of ones, which are computed, and overflow in one row. */
  static Values overflowing(int row) {
    long[] inputs = new long[TILE];
    inputs[row] = Long.MAX_VALUE;
    return valuesOf(Arithmetic.PLUS.of(LongLane.wrap(inputs), 1));
  }

  static long[] wordsOf(int rows, IntPredicate member) {
    long[] words = new long[(rows + 63) / 64];
    IntStream.range(0, rows).filter(member).forEach(row -> words[row / 64] |= 1L << row);
    return words;
  }

  /** Moves to the batch of all the words below a row. */
  Rig whole(int hi) {
    window(0, hi);
    assertTrue(schedule.next());
    return this;
  }

  /** Moves to a batch of the first few words of the first tile. */
  Rig picked(int words) {
    window(0, TILE);
    schedule.startPicking();
    schedule.pick(0, (1L << words) - 1, 0);
    assertTrue(schedule.next());
    return this;
  }

  void window(int lo, int hi) {
    schedule.open(lo, hi, false);
    schedule.start(Ranges.may(lo, hi, 0, Blocks.SPAN), 0);
    assertTrue(schedule.nextWindow());
  }

  void select(Clause root) {
    tree.select((Criterion) root);
    for (int shift = Blocks.rootShift(TILE); shift >= Blocks.SPAN; shift -= Blocks.STEP) {
      tree.enter(0, shift);
    }
  }

  /** Returns the batch's words, with some rows within its bounds. */
  long[] rows(IntPredicate member) {
    return wordsOf(64 * schedule.size(), row -> row < schedule.hi() && member.test(row));
  }

  /** Checks the rows that a clause keeps, their count, and that it frees the arrays it took. */
  void check(Clause root, IntPredicate candidate, IntPredicate passes) {
    select(root);
    long[] words = rows(candidate);
    long[] free = memory.push(words);
    memory.pop(1);
    int left = tree.sift(words, memory);
    assertArrayEquals(rows(candidate.and(passes)), words);
    assertEquals(Arrays.stream(words).map(Long::bitCount).sum(), left);
    assertSame(free, memory.push(words));
    memory.pop(1);
  }

  /** Does the same, and tells how it read the keys. */
  Reading reading(Clause root, IntPredicate candidate, IntPredicate passes) {
    return reading(() -> check(root, candidate, passes));
  }

  Reading reading(Runnable work) {
    space.picks.offsets[0] = UNUSED;
    space.matrix[0] = UNUSED;
    space.keys[0] = UNUSED;
    space.ints[0] = UNUSED;
    work.run();
    if (space.picks.offsets[0] != UNUSED) {
      return Reading.PICKED;
    } else if (space.keys[0] != UNUSED) {
      return Reading.AS_LONGS;
    } else if (space.ints[0] != UNUSED) {
      return space.matrix[0] != UNUSED ? Reading.TRANSPOSED : Reading.AS_INTS;
    }
    return Reading.IN_PLACE;
  }

  enum Reading {
    PICKED,
    AS_LONGS,
    TRANSPOSED,
    AS_INTS,
    IN_PLACE
  }
}
