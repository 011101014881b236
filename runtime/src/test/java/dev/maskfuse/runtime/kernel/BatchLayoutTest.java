package dev.maskfuse.runtime.kernel;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which words and arrays a batch has, and what the terminals make of them. */
class BatchLayoutTest {
  private static final int TILE = 4_096;
  private static final int SPAN = 64 * TILE;

  /** Returns a batch of the first tile, whose words the caller picks. */
  private static Batch picked(Consumer<Batch> picks) {
    Batch batch = Batch.borrow(0, SPAN);
    batch.start(1, 0);
    assertTrue(batch.nextWindow());
    assertEquals(1, batch.tilesToPick());
    picks.accept(batch);
    assertTrue(batch.next());
    return batch;
  }

  private static Batch ofWords(long words) {
    return picked(batch -> batch.pick(0, words));
  }

  @ParameterizedTest
  @CsvSource({"16, 16", "48, 48", "112, 6"})
  void theWordsWherePlanesMeetArePickedUnlessFewerAreOpen(long meeting, long expected) {
    try (Batch batch = picked(open -> open.pick(0, 0b111, 0b001, meeting))) {
      assertEquals(
          expected,
          IntStream.range(0, batch.size()).mapToLong(i -> 1L << (batch.row(i) / 64)).sum());
    }
  }

  @Test
  void marksTellFullWordsFromOpenOnes() {
    Plane plane = Plane.builder(SPAN).addRun(60, 200).build();
    try (Batch batch = Batch.borrow(0, SPAN)) {
      batch.start(1, 0);
      assertTrue(batch.nextWindow());
      long[] marks = batch.mark(Operand.of(plane, "plane").top().child(0)).marks();
      assertEquals(List.of(0b1111L, 0b0110L), List.of(Marks.may(marks, 0), Marks.must(marks, 0)));
    }
  }

  @ParameterizedTest
  @CsvSource({"1, 1024", "1000, 64"})
  void aKernelWithManyArraysGetsSmallBatches(int arrays, int words) {
    try (Batch batch = Batch.borrow(0, SPAN)) {
      batch.expectArrays(arrays);
      batch.start(-1L, 0);
      assertTrue(batch.nextWindow() && batch.next());
      assertEquals(words, batch.size());
    }
  }

  @Test
  void theNextCallGetsTheFirstSixtyFourArraysAgain() {
    long[] kept;
    long[] dropped;
    try (Batch batch = ofWords(1)) {
      kept = batch.into(63).result();
      dropped = batch.result();
      assertSame(dropped, batch.into(64).result());
    }
    try (Batch batch = ofWords(1)) {
      assertSame(kept, batch.into(63).result());
      assertNotSame(dropped, batch.result());
    }
  }

  @Test
  void offsetsJoinOnlyFullWordsThatTouch() {
    long[] words = {-1L, -1L, 0b101, -1L, -1L, -1L, 0};
    int[] expected =
        LongStream.of(Model.of(TILE, 64, 193, 194, 195, 256, 320, 384, 512).rows())
            .mapToInt(row -> (int) row - 10)
            .toArray();
    try (Batch batch = ofWords(0b1_1101_1110)) {
      for (int room : new int[] {0, 100, expected.length, 1_000}) {
        int[] out = new int[room];
        int size = RowOutput.addOffsets(out, 0, 10, batch, words);
        assertArrayEquals(
            Arrays.copyOf(expected, Math.min(room, expected.length)), Arrays.copyOf(out, size));
      }
    }
  }

  @Test
  void aRunIsAppendedAsFarAsItGoesOrFits() {
    long[] out = new long[5];
    assertEquals(3, RowOutput.addRun(out, 1, 7, 9));
    assertEquals(5, RowOutput.addRun(out, 3, 20, 30));
    assertArrayEquals(new long[] {0, 7, 8, 20, 21}, out);
  }

  @Test
  void aSieveCountsTheFullWordsThatABatchLeavesOut() {
    try (Sieve sieve = Sieve.borrow();
        Batch batch = picked(open -> open.pick(0, 0b111, 0b110))) {
      sieve.select(sieve.range(60, 192));
      sieve.enter(batch, 0, Blocks.GROUP);
      sieve.enter(batch, 0, Blocks.SPAN);
      assertEquals(132, sieve.count(batch, batch.bounds()));
    }
  }

  @Test
  void aGroupsSumMayWrapAnyNumberOfTimesIfItComesBack() {
    IntLane keys = IntLane.wrap(new int[SPAN]);
    long[] values = new long[SPAN];
    Arrays.fill(values, 0, 12, Long.MAX_VALUE);
    Arrays.fill(values, 12, 24, -Long.MAX_VALUE);
    LongLane lane = LongLane.wrap(values);
    for (int ups = 0; ups <= 12; ups++) {
      for (int downs = 0; downs <= 12; downs++) {
        long[] words = {((1L << ups) - 1) | ((1L << downs) - 1) << 12};
        long[] sums = new long[1];
        try (Batch batch = ofWords(1)) {
          Groups.sum(keys, "keys", lane, sums, batch, words);
          if (Math.abs(ups - downs) > 1) {
            assertRefused(
                ArithmeticException.class,
                "under the key 0",
                () -> Groups.checkSums(batch, "values"));
          } else {
            Groups.checkSums(batch, "values");
            assertEquals((ups - downs) * Long.MAX_VALUE, sums[0]);
          }
        }
      }
    }
  }

  @Test
  void rowsComeOnlyFromTheWordsOfTheBatch() {
    try (Batch batch = ofWords(0b1010)) {
      long[] out = new long[9];
      int size = RowOutput.addRows(out, 0, batch, new long[] {0b1, 0b100, -1L});
      assertArrayEquals(new long[] {64, 194}, Arrays.copyOf(out, size));
    }
  }
}
