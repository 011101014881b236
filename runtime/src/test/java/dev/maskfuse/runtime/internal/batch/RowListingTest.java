package dev.maskfuse.runtime.internal.batch;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.tree.CodedSpan;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.TreePlane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Rows are listed in order from every form of span. */
class RowListingTest {
  private static final long START = 3L << 18;

  private static Node span(Model model) {
    return ((TreePlane) Form.BUILT.make(model)).span(0);
  }

  /** Returns the rows of a buffer's entries. */
  private static long[] firstRows(RowBuffer buffer) {
    return IntStream.range(0, buffer.size / 2).mapToLong(i -> buffer.entries[2 * i]).toArray();
  }

  @Test
  void aListerPassesOnValuesRunsAndCodes() {
    List<LongPredicate> patterns =
        List.of(
            row -> row % 3_001 == 0,
            row -> row % 30_000 < 200,
            row -> row % 101 == 0,
            row -> row % 101 == 0 || row / 64 == 70);
    for (LongPredicate pattern : patterns) {
      Model model = Model.ofRows(1 << 18, pattern);
      LongStream.Builder rows = LongStream.builder();
      new RowLister().list(span(model), -1L, START, Blocks.SPAN, rows);
      assertArrayEquals(model.rows(), rows.build().map(row -> row - START).toArray());
    }
  }

  @Test
  void aListerPassesOnABatchOfAnyDensityAndKeepsItsScratchArray() {
    Schedule batch = new Schedule();
    batch.open(0, 1L << 20, false);
    batch.start(0b100, START);
    assertTrue(batch.nextWindow() && batch.next());
    RowLister lister = new RowLister();
    for (int count : new int[] {0, 8, 9, 512, 513}) {
      long[] words = new long[64];
      long[] expected = new long[count];
      for (int i = 0; i < count; i++) {
        words[7 * i / 64] |= 1L << (7 * i);
        expected[i] = START + 8_192 + 7L * i;
      }
      LongStream.Builder rows = LongStream.builder();
      lister.list(batch, words, rows);
      assertArrayEquals(expected, rows.build().toArray());
      Allocations.assertBelow(500, () -> lister.list(batch, words, row -> {}));
    }
  }

  @Test
  void aBufferHasAnEntryForEachRowOfAWordWithUpToThree() {
    Model three = Model.ofRows(4_096, row -> row % 64 >= 5 && row % 64 < 8);
    RowBuffer buffer = new RowBuffer(4_096);
    buffer.read(assertInstanceOf(CodedSpan.class, span(three)), -1L, 0, Blocks.SPAN);
    assertArrayEquals(three.rows(), firstRows(buffer));

    buffer.size = 0;
    buffer.read(
        span(Model.ofRows(4_096, row -> row % 64 >= 5 && row % 64 < 9)), -1L, 0, Blocks.SPAN);
    assertArrayEquals(LongStream.range(0, 64).map(i -> 64 * i).toArray(), firstRows(buffer));
  }

  @Test
  void aBufferLeavesOutValuesFromTheLengthOn() {
    RowBuffer buffer = new RowBuffer(100);
    buffer.values(0, new char[] {100, 101}, 0, 2);
    assertEquals(0, buffer.size);
    buffer.values(0, new char[] {5, 99, 100, 200}, 0, 4);
    assertArrayEquals(new long[] {5, 99}, firstRows(buffer));
  }

  @Test
  void aBufferGrowsOnlyWhenItIsFullAndThenAtLeastDoubles() {
    RowBuffer buffer = new RowBuffer(1L << 20);
    char[] values = new char[100];
    for (int i = 0; i < 100; i++) {
      values[i] = (char) i;
      int capacity = buffer.entries.length;
      boolean full = buffer.size == capacity;
      buffer.values(0, values, i, i + 1);
      assertTrue(full ? buffer.entries.length >= 2 * capacity : buffer.entries.length == capacity);
    }
  }

  @Test
  void seekingFindsTheLastEntryAtOrBeforeARow() {
    RowBuffer buffer = new RowBuffer(1L << 20);
    for (long row = 0; row < 40; row += 2) {
      buffer.addWord(row, 1);
    }
    // Each entry's index is its row.
    for (int from = 0; from < 40; from += 2) {
      for (int row = 0; row < 44; row++) {
        assertEquals(Math.max(from, Math.min(38, row - row % 2)), buffer.seek(from, row));
      }
    }
  }
}
