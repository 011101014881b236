package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Segments;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Single rows, words, tiles and spans are found in every stored form. */
class TreeLookupTest {
  @Test
  void listsFindWordsRowsAndCountsOnTheHeapAndInAFile() {
    long[] words =
        SpanSamples.words(
            row ->
                row < 131_072
                    ? row % 4_096 == 4_095 || row % 8_192 == 64
                    : row % 3_008 < 70 && row % 8_192 > 10);
    BitSet rows = BitSet.valueOf(words);
    Plane resident = Plane.of(words, SpanSamples.ROWS);
    for (Plane plane : List.of(resident, Segments.mapped(resident))) {
      ListedSpan span = assertInstanceOf(ListedSpan.class, SpanSamples.span(plane));
      for (int row = 0; row < SpanSamples.ROWS; row += 61) {
        int next = rows.nextSetBit(row);
        assertEquals(next >= 0 && next / 4_096 == row / 4_096 ? next : -1, span.nextInTile(row));
        assertEquals(words[row / 64], span.word(row));
      }
      for (int chunk = 0; chunk < 4; chunk++) {
        assertEquals(
            rows.get(65_536 * chunk, 65_536 * (chunk + 1)).cardinality(),
            span.count(chunk, 0, 65_536));
        assertEquals(
            rows.get(65_536 * chunk + 4_096, 65_536 * chunk + 61_440).cardinality(),
            span.count(chunk, 4_096, 61_440));
      }
    }
  }

  @Test
  void flatTilesAreReadInPlace() {
    for (int tiles : new int[] {5, 40}) {
      long[] words = SpanSamples.rows();
      Arrays.setAll(words, i -> i < 64 * tiles ? SpanSamples.STRIPES ^ i : 0);
      Node span = SpanSamples.span(words);
      for (int tile = 0; tile < tiles; tile++) {
        long row = 4_096L * tile;
        assertEquals(words[64 * tile], span.words(row)[span.offset(row)]);
      }
    }
  }

  @Test
  void theNextSpanIsFoundAcrossLargerBlocks() {
    long[] starts = {1L << 18, 1L << 24, (1L << 30) + (2L << 18), 3L << 30};
    TreePlane plane = (TreePlane) Plane.empty(Plane.MAX_LENGTH).with(starts);
    for (int i = 0; i < starts.length; i++) {
      assertEquals(starts[i], plane.nextSpan(starts[i] + 9));
      assertEquals(
          i + 1 < starts.length ? starts[i + 1] : Plane.MAX_LENGTH,
          plane.nextSpan(starts[i] + (5L << 18)));
    }
  }

  @Test
  void theTilesInUseAreThoseOfAllSpansOrAllIfASpanIsFull() {
    Plane plane = Plane.empty(1L << 26).with(4_096, (1L << 18) + 3 * 4_096, (1L << 25) + 5 * 4_096);
    assertEquals(0b101010, ((TreePlane) plane).root.tilesInUse(24));
    assertEquals(-1L, ((TreePlane) plane.withRun(2L << 18, 3L << 18)).root.tilesInUse(24));
  }

  @Test
  void anEditReachesTheFirstRowOfTheNextSpan() {
    long[] rows = {7, 1L << 18, 2L << 18};
    assertArrayEquals(rows, Model.read(Plane.empty(1L << 20).with(rows)).rows());
  }

  @Test
  void aClearedRunEmptiesWholeWordsOfATile() {
    assertEquals(
        Model.of(5_000, 0, 10, 500, 5_000), Model.read(Plane.full(5_000).withoutRun(10, 500)));
  }

  @Test
  void aBuilderRefusesARunOutsideItsLength() {
    Plane.Builder builder = Plane.builder(100);
    assertThrows(IllegalArgumentException.class, () -> builder.addRun(90, 101));
    assertThrows(IllegalArgumentException.class, () -> builder.addRun(-1, 5));
    assertThrows(IllegalArgumentException.class, () -> builder.addRun(6, 5));
  }

  @Test
  void aCopyKeepsTheLastRowOfATileWithTheOthers() {
    long[] words = SpanSamples.rows(5, 4_095, 4_096, 8_000, 8_191);
    TreeBuilder tree = new TreeBuilder(SpanSamples.ROWS);
    tree.copy(SpanSamples.listed(words), -1L, 0, Blocks.SPAN);
    assertArrayEquals(words, Model.read(tree.build()).toWords());
  }

  @Test
  void anEmptyRunAddsNothing() {
    TreeBuilder tree = new TreeBuilder(1_000);
    tree.addRun(128, 128);
    assertEquals(0, tree.build().count());
  }

  @Test
  void aSpanSaysWhichTilesHaveMembersAndWhichAreFull() {
    Node span = SpanSamples.span(SpanSamples.fill(SpanSamples.rows(5), 2, 4, -1L));
    assertEquals(0b1101, span.may());
    assertEquals(0b1100, span.must());
  }

  @Test
  void aCopyLeavesOutValuesPastTheLength() {
    for (long length : new long[] {4_096, 4_100, 8_192}) {
      TreeBuilder tree = new TreeBuilder(length);
      tree.copy(SpanSamples.listed(SpanSamples.rows(5, 4_097, 4_200, 8_192)), -1L, 0, Blocks.SPAN);
      assertEquals(
          LongStream.of(5, 4_097, 4_200).filter(row -> row < length).count(), tree.build().count());
    }
  }

  @Test
  void aRankPastTheMembersOfAWrappedPlaneIsRefused() {
    Plane plane = Plane.wrap(new long[] {1, 2}, 128);
    assertEquals(65, plane.select(1));
    assertEquals(
        "Rank 2 is outside [0, 2)",
        assertThrows(IndexOutOfBoundsException.class, () -> plane.select(2)).getMessage());
  }
}
