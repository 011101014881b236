package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.kernel.Blocks;
import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The limits at which forms change, and the measures that they apply to. */
class FormLimitsTest {
  @Test
  void aTileIsFlatFrom190CharsOr440Bytes() {
    assertFalse(Forms.isFlat(0, 0, 189));
    assertTrue(Forms.isFlat(0, 0, 190));
    assertFalse(Forms.isFlat(47, 43, 0));
    assertTrue(Forms.isFlat(48, 43, 0));
  }

  @Test
  void aSpanIsSplitAbove12000Bytes() {
    assertFalse(Forms.isSplit(12_000));
    assertTrue(Forms.isSplit(12_002));
  }

  @Test
  void codesMayTake145PercentOfRoaringsHeap() {
    // A container of 77 values takes 200 bytes, and a span of one tile 100 beside its words.
    assertTrue(Forms.isCoded(1, false, 190, 77));
    assertFalse(Forms.isCoded(1, false, 192, 77));
    assertTrue(Forms.isCoded(1, true, 182, 77));
    assertFalse(Forms.isCoded(1, true, 184, 77));
  }

  @Test
  void listsNeverPass4096Chars() {
    assertFalse(Forms.isCoded(-1L, false, 12_000, 4_096));
    assertTrue(Forms.isCoded(-1L, false, 12_000, 4_097));
  }

  @Test
  void aLoneRunIsListedAsOneFromFourRowsOn() {
    assertFalse(SpanSamples.listed(SpanSamples.rows(5, 6, 7)).isRuns(0));
    assertTrue(SpanSamples.listed(SpanSamples.rows(5, 6, 7, 8)).isRuns(0));
  }

  @Test
  void aListOfValuesSpellsOutAFullWord() {
    LongPredicate member = row -> row < 65_536 && (row % 800 == 5 || row / 64 == 1);
    ListedSpan span = SpanSamples.listed(SpanSamples.words(member));
    assertArrayEquals(
        IntStream.range(0, 65_536).filter(member::test).toArray(), span.list(0).chars().toArray());
  }

  @Test
  void theTableOfFullWordsCountsAgainstCodes() {
    long[] words = SpanSamples.rows();
    for (int first = 0; first < 640; first += 64) {
      words[first + 2] = -1L;
      Arrays.fill(words, first + 10, first + 13, 0b10);
    }
    // Codes would take 348 bytes, of which 80 are that table, against RoaringBitmap's 206.
    assertInstanceOf(ListedSpan.class, SpanSamples.span(words));
  }

  @Test
  void aListedRunCrossesWordsAndTiles() {
    ListedSpan span = SpanSamples.listed(SpanSamples.words(row -> row >= 4_000 && row < 4_500));
    assertArrayEquals(new int[] {4_000, 499}, span.list(0).chars().toArray());
    assertEquals(2, span.size());
  }

  @Test
  void theEdgesOfATileLeaveOutOnlyThoseBesideAnOpenWord() {
    Seeds.forEach(
        50,
        random -> {
          long[] words = new long[64];
          Arrays.setAll(
              words, i -> Seeds.pick(random, List.of(0L, -1L, SpanSamples.openWord(random))));
          long open = 0;
          long full = 0;
          for (int i = 0; i < 64; i++) {
            open |= words[i] != 0 && words[i] != -1L ? 1L << i : 0;
            full |= words[i] == -1L ? 1L << i : 0;
          }
          BitSet rows = BitSet.valueOf(words);
          int edges = 0;
          for (int row = 1; row < 4_096; row++) {
            boolean beside =
                row % 64 == 0 && (Blocks.has(open, row / 64) || Blocks.has(open, row / 64 - 1));
            edges += !beside && rows.get(row) != rows.get(row - 1) ? 1 : 0;
          }
          long[] stored = LongStream.of(words).filter(word -> word != 0 && word != -1L).toArray();
          Forms forms = new Forms();
          forms.measure(open, full, stored, 0, stored.length);
          assertEquals(edges, forms.edges);
          assertEquals(rows.cardinality(), forms.members);
        });
  }
}
