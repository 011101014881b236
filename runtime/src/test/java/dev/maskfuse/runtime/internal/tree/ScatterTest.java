package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.testing.Seeds;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A scatter unites pieces in any order, in arrays that it reuses. */
class ScatterTest {
  private final Slots slots = new Slots();
  private final Scatter scatter = new Scatter(slots);

  @Test
  void overlappingWordsFromArraysAndBuffersAreUnitedOverWhatTheArrayHeld() {
    Seeds.forEach(
        100,
        random -> {
          Slots dirty = new Slots();
          Arrays.fill(dirty.current(512), -1L);
          Scatter union = new Scatter(dirty);
          union.start(0, 0xFF0);
          long[] expected = new long[512];
          for (int piece = 0; piece < 3; piece++) {
            int first = random.nextInt(8);
            int count = 1 + random.nextInt(8 - first);
            long[] source = random.longs(5 + 64L * count).toArray();
            for (int i = 0; i < 64 * count; i++) {
              expected[64 * first + i] |= source[5 + i];
            }
            if (random.nextBoolean()) {
              union.words(4 + first, count, source, 5);
            } else {
              union.words(4 + first, count, LongBuffer.wrap(source), 5);
            }
          }
          assertArrayEquals(expected, Arrays.copyOf(union.finish(), 512));
        });
  }

  @Test
  void fullAndEmptyTilesAreWrittenOut() {
    long[] words = SpanSamples.tiles(1, 2, -1L);
    assertArrayEquals(
        Arrays.copyOf(words, 192),
        Arrays.copyOf(scatter.read(SpanSamples.span(words), 0, 0b111), 192));
  }

  @Test
  void eachReadOverwritesTheSameArray() {
    Node span = SpanSamples.span(SpanSamples.tiles(0, 2, 1));
    assertSame(scatter.read(span, 0, 0b01), scatter.read(span, 0, 0b10));
  }

  @Test
  void aTileThatPiecesHaveFilledNeedsNoMore() {
    scatter.start(0, 0b1110);
    scatter.add(SpanSamples.span(SpanSamples.tiles(1, 4, SpanSamples.STRIPES)));
    assertEquals(0b1110, scatter.unfilled(0b1110));
    scatter.add(SpanSamples.span(SpanSamples.tiles(2, 3, ~SpanSamples.STRIPES)));
    assertEquals(0b1010, scatter.unfilled(0b1110));
  }

  @Test
  void aSpanIsNotAskedForTilesThatAreFullAlready() {
    scatter.start(0, 0b11);
    scatter.add(Branch.FULL);
    scatter.add(
        new OpenNode(
            (row, words, count) -> {
              throw new AssertionError("Read row " + row);
            },
            SpanSamples.ROWS));
    assertSame(Words.ONES, scatter.finish());
  }

  @Test
  void anArrayIsNoLargerThanThePowerOfTwoThatHoldsItsWords() {
    assertEquals(64, slots.current(1).length);
    assertEquals(128, slots.current(128).length);
    assertEquals(256, slots.current(129).length);
  }
}
