package dev.maskfuse.runtime.internal.batch;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.runtime.internal.tree.Node;
import dev.maskfuse.runtime.internal.tree.Slots;
import dev.maskfuse.runtime.internal.tree.TileSink;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A reader gathers the picked words of a union, and does no work that it can avoid. */
class PickedWordsTest {
  private static final long[] PICKS = {0b101, 1L << 63, 0b10010};

  private final Schedule schedule = new Schedule();
  private final Reader reader = new Reader(schedule, new Slots());

  /** The tiles that spans were asked for. */
  private final List<Long> asked = new ArrayList<>();

  PickedWordsTest() {
    schedule.open(0, 1L << 18, false);
    schedule.start(0b111, 0);
    assertTrue(schedule.nextWindow());
    assertEquals(0b111, schedule.startPicking());
    for (int tile = 0; tile < PICKS.length; tile++) {
      schedule.pick(tile, PICKS[tile], 0);
    }
    assertTrue(schedule.next());
  }

  /**
   * A span whose words are their own numbers, from 1, and lie in a buffer. Its open tiles are
   * consecutive.
   */
  private final class Numbered extends Node {
    Numbered(long may, long must) {
      super(may, must, UNCOUNTED);
    }

    @Override
    public void send(long tiles, TileSink sink) {
      asked.add(tiles);
      int first = Long.numberOfTrailingZeros(tiles & open());
      LongBuffer words = LongBuffer.wrap(LongStream.range(0, 300).toArray());
      sink.words(first, Long.bitCount(tiles & open()), words, 1 + 64 * first);
    }
  }

  private long[] union(Node... spans) {
    reader.startBatch();
    for (Node span : spans) {
      reader.add(Reader.WORDS, span);
    }
    return reader.finish(Reader.WORDS);
  }

  @Test
  void wordsArePickedFromABuffer() {
    assertArrayEquals(
        new long[] {1, 3, 128, 130, 133}, Arrays.copyOf(union(new Numbered(0b111, 0)), 5));
    assertArrayEquals(new long[] {0, 0, 128, 0, 0}, Arrays.copyOf(union(new Numbered(0b10, 0)), 5));
  }

  @Test
  void aSpanIsAskedOnlyForTheBatchsTilesThatAreNotYetFull() {
    long[] words = union(new Numbered(0b1, 0b1), new Numbered(0b1001, 0), new Numbered(-1L, 0));
    assertArrayEquals(new long[] {-1L, -1L, 128, 130, 133}, Arrays.copyOf(words, 5));
    assertEquals(List.of(0b110L), asked);
  }

  @Test
  void aUnionOfFullAndEmptyTilesIsWrittenOut() {
    long[] words = union(new Numbered(0b10, 0b10));
    assertNotSame(Words.ZEROS, words);
    assertArrayEquals(new long[] {0, 0, -1L, 0, 0}, Arrays.copyOf(words, 5));
  }

  @Test
  void eachBatchAndWindowReusesTheArraysOfTheLast() {
    assertSame(union(new Numbered(0b111, 0)), union(new Numbered(0b111, 0)));
    assertSame(marks(), marks());
  }

  private long[] marks() {
    reader.startWindow();
    reader.add(Reader.MARKS, new Numbered(0b11, 0b1));
    return reader.finish(Reader.MARKS);
  }
}
