package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.testing.Allocations;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A kernel of version 1 is told which tiles it can run over, and those are decoded once. */
class BlockCursorTest {
  @Test
  void allTilesButTheCodedOnesAreFlatAndThoseOfAChunkAreAlike() {
    long[] words = SpanSamples.fill(SpanSamples.tiles(14, 18, SpanSamples.STRIPES), 2, 4, 1);
    BlockCursor cursor = new BlockCursor(SpanSamples.span(words));
    assertEquals(~0b1100L, cursor.flat());
    assertEquals(0b11L << 14, cursor.alike(14));
    assertEquals(0b11L << 16, cursor.alike(16));
  }

  @Test
  void borrowedTilesAreDecodedTogetherUpToTheEndOfTheirChunk() {
    List<Long> reads = new ArrayList<>();
    WordSource source =
        (row, words, count) -> {
          reads.add(row);
          Arrays.setAll(words, i -> row + 64L * i);
        };
    BlockCursor cursor = new BlockCursor(new OpenNode(source, SpanSamples.ROWS));
    assertEquals(-1L, cursor.flat());
    assertEquals(0xFFF8, cursor.alike(3));
    assertEquals(0xFFF8, cursor.alike(5));
    assertEquals(9 * 4_096 + 64, cursor.word(cursor.tile(9 * 4_096), 1));
    assertEquals(List.of(3 * 4_096L), reads);
  }

  @Test
  void aStretchOfListedTilesEndsAtAnEmptyOne() {
    long[] words = SpanSamples.fill(SpanSamples.tiles(1, 3, 0b10), 4, 5, 0b10);
    assertEquals(0b110, new BlockCursor(SpanSamples.listed(words)).alike(1));
  }

  @Test
  void marksOfOneChunkAfterAnotherShareAnArray() {
    BlockCursor cursor = new BlockCursor(SpanSamples.span(SpanSamples.tiles(0, 64, 1)));
    Allocations.assertBelow(
        500,
        () -> {
          for (long row = 0; row < SpanSamples.ROWS; row += 4_096) {
            assertEquals(-1L, cursor.tileMay(cursor.tile(row)));
          }
        });
  }
}
