package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.maskfuse.runtime.kernel.Blocks;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** A sink gets few pieces, none of them empty, and only the rows that its order allows. */
class SpanPiecesTest {
  private static final class Recorder extends TileSink {
    final List<List<Integer>> pieces = new ArrayList<>();
    final long[] received = new long[4_096];

    Recorder(Order order) {
      super(order);
    }

    @Override
    public void values(int chunk, char[] values, int from, int to) {
      pieces.add(IntStream.range(from, to).mapToObj(at -> (int) values[at]).toList());
    }

    /** Records the first and the last row of each. */
    @Override
    public void runs(int chunk, char[] runs, int from, int to) {
      pieces.add(
          IntStream.range(from, to)
              .mapToObj(at -> runs[at] + ((at - from) % 2 == 0 ? 0 : runs[at - 1]))
              .toList());
    }

    @Override
    public void words(int tile, int count, long[] source, int from) {
      pieces.add(List.of(tile, count));
      System.arraycopy(source, from, received, 64 * tile, 64 * count);
    }

    @Override
    public void coded(CodedSpan span, long tiles) {
      throw new AssertionError("No span here is coded");
    }
  }

  /** Sends some tiles of a list that follows 100 other chars. */
  private static List<List<Integer>> send(
      TileSink.Order order, boolean runs, int tiles, int... entries) {
    char[] list = new char[100 + entries.length];
    for (int i = 0; i < entries.length; i++) {
      list[100 + i] = (char) (runs && i % 2 == 1 ? entries[i] - entries[i - 1] : entries[i]);
    }
    Recorder sink = new Recorder(order);
    Entries.send(0, runs, list, 100, list.length, tiles, sink);
    return sink.pieces;
  }

  private static List<List<Integer>> secondTile(int... firstsAndLasts) {
    return send(TileSink.Order.OWN_TILES, true, 0b10, firstsAndLasts);
  }

  @Test
  void onlyTheRunsThatStickOutOfATileAreCut() {
    assertEquals(List.of(List.of(4_096, 8_191)), secondTile(4_000, 9_000));
    assertEquals(
        List.of(List.of(4_096, 4_100), List.of(5_000, 5_010), List.of(8_000, 8_191)),
        secondTile(4_095, 4_100, 5_000, 5_010, 8_000, 8_192));
    assertEquals(
        List.of(List.of(4_096, 4_100, 8_000, 8_191)), secondTile(1, 2, 4_096, 4_100, 8_000, 8_191));
  }

  @Test
  void consecutiveTilesGetARunOnce() {
    assertEquals(
        List.of(List.of(4_096, 12_287)), send(TileSink.Order.ASCENDING, true, 0b110, 9, 20_000));
  }

  @Test
  void aTileWithoutMembersGetsNoPiece() {
    assertEquals(List.of(), secondTile(1, 2, 8_192, 8_200));
    assertEquals(List.of(), send(TileSink.Order.OWN_TILES, false, 0b10, 1, 8_192));
  }

  @Test
  void aShortListIsSentWholeToASinkThatTakesAnyTiles() {
    int[] tilesOfStretches = {0b0_0110, 0b11_0110};
    for (int stretches = 1; stretches <= 2; stretches++) {
      for (int size = 32 * stretches; size <= 32 * stretches + 1; size++) {
        int[] values = IntStream.range(0, size).map(i -> 1_000 * i).toArray();
        List<List<Integer>> pieces =
            send(TileSink.Order.ANY_TILES, false, tilesOfStretches[stretches - 1], values);
        boolean whole = pieces.equals(List.of(IntStream.of(values).boxed().toList()));
        assertEquals(size == 32 * stretches, whole);
      }
    }
  }

  @Test
  void aListIsNotCutAtEmptyTilesUnlessTheSinkNeedsConsecutiveOnes() {
    Node span = SpanSamples.listed(SpanSamples.rows(5, 9_000));
    for (TileSink.Order order : TileSink.Order.values()) {
      Recorder sink = new Recorder(order);
      span.send(0b101, sink);
      assertEquals(
          order == TileSink.Order.OWN_TILES
              ? List.of(List.of(5), List.of(9_000))
              : List.of(List.of(5, 9_000)),
          sink.pieces);
    }
  }

  @Test
  void wordsInABufferArriveAChunkAtATime() {
    long[] source = LongStream.range(0, 4_096).toArray();
    for (int count : new int[] {20, 32}) {
      Recorder sink = new Recorder(TileSink.Order.ASCENDING);
      sink.words(3, count, LongBuffer.wrap(source), 7);
      assertEquals(List.of(List.of(3, 16), List.of(19, count - 16)), sink.pieces);
      assertArrayEquals(
          Arrays.copyOfRange(source, 7, 7 + 64 * count),
          Arrays.copyOfRange(sink.received, 64 * 3, 64 * (3 + count)));
    }
  }

  @Test
  void borrowedWordsArePaddedWithZerosPastTheLength() {
    Recorder sink = new Recorder(TileSink.Order.ASCENDING);
    Arrays.fill(sink.wordBuffer(64), -1L);
    WordSource source = (row, words, count) -> Arrays.fill(words, 0, count, 9);
    source.send(-1L, 128, sink);
    assertArrayEquals(SpanSamples.rows(0, 3, 64, 67), sink.received);
  }

  @Test
  void aSinkReusesItsBuffersAndKeepsThemSmall() {
    Recorder sink = new Recorder(TileSink.Order.ASCENDING);
    assertSame(sink.charBuffer(10), sink.charBuffer(10));
    assertSame(sink.rawBuffer(10), sink.rawBuffer(10));
    assertSame(sink.wordBuffer(64), sink.wordBuffer(64));
    assertEquals(64, sink.wordBuffer(64).length);
  }

  @Test
  void aSinkWantsEveryTileUnlessItSaysOtherwise() {
    assertEquals(0b1010, new Recorder(TileSink.Order.ASCENDING).unfilled(0b1010));
  }

  @Test
  void aFeedAsksForOpenTilesTogetherWithTheEmptyOnesBetweenThem() {
    List<Long> seen = new ArrayList<>();
    Node span =
        new Node(0b1101_0100, 0b0100_0000, Node.UNCOUNTED) {
          @Override
          public void send(long tiles, TileSink sink) {
            seen.add(tiles);
          }
        };
    feed(0, SpanSamples.ROWS, new ArrayList<>()).read(span, -1L, 0, Blocks.SPAN);
    assertEquals(List.of(0b1_1100L, 0b1000_0000L), seen);
  }

  @Test
  void aFeedDropsRunsThatOnlyTouchItsBounds() {
    List<Long> edges = new ArrayList<>();
    feed(10, 30, edges).runs(0, new char[] {5, 4, 15, 4, 30, 4}, 0, 6);
    assertEquals(List.of(15L, 20L), edges);
  }

  private static RowFeed feed(long lo, long hi, List<Long> edges) {
    return new RowFeed(lo, hi) {
      @Override
      protected void addRun(long from, long to) {
        edges.addAll(List.of(from, to));
      }

      @Override
      protected void addWord(long row, long word) {
        throw new AssertionError("Only runs are sent");
      }
    };
  }
}
