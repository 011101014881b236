package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.runtime.kernel.Marks;
import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Marks are as tight as a span's form allows, since each loose one costs a word's work. */
class SpanMarksTest {
  private final Slots slots = new Slots();
  private final Marker marker = new Marker(slots);

  private long[] marks(long tiles, Node... spans) {
    slots.moveTo(0);
    marker.start(0, tiles);
    for (Node span : spans) {
      marker.add(span);
    }
    return marker.finish();
  }

  private static void assertMarks(long may, long must, long[] marks, int tile) {
    assertEquals(may, Marks.may(marks, tile), "may");
    assertEquals(must, Marks.must(marks, tile), "must");
  }

  /** Sends what a span does, but lets only some tiles be marked. */
  private static Node relay(Node span, long markable) {
    return new Node(span.may, span.must, Node.UNCOUNTED) {
      @Override
      public void send(long tiles, TileSink sink) {
        span.send(tiles, sink);
      }

      @Override
      public long markable() {
        return markable;
      }
    };
  }

  @Test
  void codedAndSplitSpansAreMarkedExactly() {
    Seeds.forEach(
        20,
        random -> {
          for (long filler : new long[] {1, SpanSamples.STRIPES}) {
            long[] words = SpanSamples.fill(SpanSamples.tiles(0, 50, filler), 50, 52, -1L);
            for (int tile = 55; tile < 62; tile++) {
              SpanSamples.openTile(words, tile, random);
            }
            long[] marks = marks(-1L, SpanSamples.span(words));
            for (int i = 0; i < words.length; i++) {
              assertEquals(words[i] != 0, Blocks.has(Marks.may(marks, i / 64), i));
              assertEquals(words[i] == -1L, Blocks.has(Marks.must(marks, i / 64), i));
            }
          }
        });
  }

  @Test
  void theInnerWordsOfARunAreKnownToBeFull() {
    Node run = SpanSamples.listed(SpanSamples.words(row -> row >= 70 && row < 300));
    assertMarks(0b11110, 0b01100, marks(1, run), 0);
  }

  @Test
  void aChunkIsMarkableUpToSixValuesOrRunsInATile() {
    long[] words = SpanSamples.rows();
    Arrays.fill(words, 0, 6, 0b10);
    Arrays.fill(words, 64, 70, 0b10);
    Arrays.fill(words, 1_024, 1_031, 0b10);
    Arrays.fill(words, 2_048, 2_054, 0xFF0);
    Arrays.fill(words, 3_072, 3_079, 0xFF0);
    assertEquals(0b11 | 1L << 32, SpanSamples.listed(words).markable());
  }

  @Test
  void aSpanThatIsSparseAsAWholeIsMarkableThroughout() {
    long[] words = SpanSamples.rows(70_000);
    Arrays.fill(words, 0, 11, 0b10);
    assertEquals(-1L, SpanSamples.listed(words).markable());
    words[11] = 0b10;
    assertEquals(1L << 17, SpanSamples.listed(words).markable());
  }

  @Test
  void onlyTheTilesThatCannotBeMarkedOrComeAsWordsAreUnknown() {
    long[] words =
        SpanSamples.fill(SpanSamples.rows(64, 6 * 4_096, 7 * 4_096), 3, 6, SpanSamples.STRIPES);
    words[2 * 64] = 1;
    long[] marks = marks(0xFF, relay(SpanSamples.span(words), 0x7F));
    long[] may = {0b10, 0, 1, -1L, -1L, -1L, 1, -1L};
    for (int tile = 0; tile < may.length; tile++) {
      assertMarks(may[tile], 0, marks, tile);
    }
  }

  @Test
  void aFullTileOfOneSpanIsFullInTheUnion() {
    Node full = SpanSamples.span(SpanSamples.tiles(1, 2, -1L));
    Node unknown = relay(SpanSamples.span(SpanSamples.tiles(0, 2, 1)), 0);
    long[] marks = marks(0b11, unknown, full);
    assertMarks(-1L, 0, marks, 0);
    assertMarks(-1L, -1L, marks, 1);
  }

  @Test
  void uniformMarksAreConstantsThatNeedNoWriting() {
    Node unknown = relay(SpanSamples.span(SpanSamples.tiles(0, 2, 1)), 0);
    assertSame(Words.ZEROS, marks(0b1100, unknown));
    assertSame(Words.ONES, marks(0b11, Branch.FULL));
    long[] marks = marks(0b11, unknown);
    assertMarks(-1L, 0, marks, 1);
    slots.moveTo(0);
    assertNotSame(slots.current(128), marks);
  }
}
