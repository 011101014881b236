package dev.maskfuse.runtime.internal.tree;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.testing.Seeds;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** A patch makes the very span that a writer would, and declines only where a form may change. */
class SpanPatchTest {
  private final Changes changes = new Changes();
  private final CodedPatch codes = new CodedPatch(changes);
  private final ListPatch lists = new ListPatch(changes);

  /** Sets or clears some bits of the words, and returns whether a patch did the same to a span. */
  private boolean patches(long[] words, long[] bits, boolean member) {
    Node old = SpanSamples.span(words);
    changes.clear();
    for (int i = 0; i < bits.length; i++) {
      if (bits[i] != 0) {
        changes.add(64L * i, bits[i]);
        words[i] = member ? words[i] | bits[i] : words[i] & ~bits[i];
      }
    }
    changes.applyTo(old, member);
    Node patched = codes.apply(old);
    patched = patched == null ? lists.apply(old) : patched;
    if (patched != null) {
      assertArrayEquals(SpanSamples.layout(SpanSamples.span(words)), SpanSamples.layout(patched));
    }
    return patched != null;
  }

  private static long[] someBits(int tile, Random random) {
    long[] bits = SpanSamples.rows();
    int first = random.nextInt(64);
    int end = Math.min(64, first + 1 + random.nextInt(random.nextBoolean() ? 2 : 12));
    for (int i = first; i < end; i++) {
      bits[64 * tile + i] = random.nextBoolean() ? -1L : SpanSamples.openWord(random);
    }
    return bits;
  }

  @Test
  void aSplitSpanIsPatchedUnlessATileChangesItsForm() {
    Seeds.forEach(
        30,
        random -> {
          long[] words = SpanSamples.tiles(0, 26, SpanSamples.STRIPES);
          for (int step = 0; step < 30; step++) {
            int tile = 29 + random.nextInt(6);
            SpanSamples.openTile(words, tile, random);
            Node old = SpanSamples.span(words);
            boolean patched = patches(words, someBits(tile, random), random.nextBoolean());
            Node now = SpanSamples.span(words);
            assertEquals(old.open() == now.open() && old.flat() == now.flat(), patched);
          }
        });
  }

  @Test
  void aFlatTileThatLosesTooManyEdgesIsDeclined() {
    for (int stripes = 4; stripes <= 6; stripes++) {
      for (int filled = 1; filled < stripes; filled++) {
        long[] words = SpanSamples.tiles(0, 26, SpanSamples.STRIPES);
        long[] bits = SpanSamples.rows();
        Arrays.fill(words, 64 * 27, 64 * 27 + stripes, SpanSamples.STRIPES);
        Arrays.fill(words, 64 * 27 + stripes, 64 * 28, -1L);
        Arrays.fill(bits, 64 * 27 + stripes - filled, 64 * 27 + stripes, -1L);
        assertEquals(stripes - filled > 3, patches(words, bits, true));
      }
    }
  }

  @Test
  void aFlatTileThatLosesTooManyMembersIsDeclined() {
    long[] words = SpanSamples.tiles(0, 26, SpanSamples.STRIPES);
    Arrays.fill(words, 64 * 27, 64 * 28, 0b1010);
    words[64 * 27] = -1L;
    words[64 * 27 + 1] = 0b101010;
    // The tile has 191 members, and more edges.
    assertTrue(patches(words, SpanSamples.rows(27 * 4_096 + 129), false));
    assertFalse(patches(words, SpanSamples.rows(27 * 4_096 + 131), false));
  }

  @Test
  void aCodedSpanIsPatchedInItsCodesRawWordsAndFlatTiles() {
    long[] words = SpanSamples.fill(SpanSamples.tiles(0, 40, 1), 40, 44, SpanSamples.STRIPES);
    for (int i = 0; i < 2_400; i += 8) {
      words[i] = 0b10101;
    }
    assertTrue(
        patches(words, SpanSamples.rows(66, 68, 130, 132, 4_097, 8_193, 41 * 4_096 + 1), true));
    assertTrue(patches(words, SpanSamples.rows(2, 128, 4_096, 42 * 4_096), false));
    assertFalse(patches(words, SpanSamples.rows(50 * 4_096), true));
  }

  @Test
  void aCodedSpanThatWouldBeListedOrSplitIsDeclined() {
    long[] most = SpanSamples.tiles(0, 1, 1);
    most[0] = 0;
    assertFalse(patches(SpanSamples.tiles(0, 1, 1), most, false));

    long[] large = SpanSamples.fill(SpanSamples.tiles(0, 54, 1), 54, 63, SpanSamples.STRIPES);
    for (int edit = 0; edit <= 60; edit++) {
      int row = 3_072 * edit;
      // Each edit adds a raw word of 8 bytes to the 11,520 at the start.
      assertEquals(edit < 60, patches(large, SpanSamples.rows(row + 2, row + 4), true));
    }
    assertInstanceOf(SplitSpan.class, SpanSamples.span(large));
  }

  @Test
  void listsArePatchedInEveryChunk() {
    long[] words = SpanSamples.rows();
    assertTrue(patches(words, SpanSamples.words(row -> row % 4_096 == 2_000), true));
    assertTrue(patches(words, SpanSamples.rows(5, 64, 9_000, 70_000, 140_032, 262_143), true));
    assertTrue(patches(words, SpanSamples.rows(9, 65_536, 139_970, 196_608), true));
    assertTrue(patches(words, SpanSamples.rows(5, 70_000), false));
    assertFalse(patches(words, words.clone(), false));
  }

  @Test
  void listsArePatchedUntilCodesWouldBeChosen() {
    for (long word : new long[] {0b100, 0b10100}) {
      long[] words = SpanSamples.rows();
      int count = word == 0b100 ? 630 : 140;
      for (int i = 0; i < count; i++) {
        words[i % 64 * 64 + i / 64] = word;
      }
      assertInstanceOf(ListedSpan.class, SpanSamples.span(words));
      for (boolean listed = true; listed; count++) {
        long[] bits = SpanSamples.rows();
        bits[count % 64 * 64 + count / 64] = word;
        boolean patched = patches(words, bits, true);
        listed = SpanSamples.span(words) instanceof ListedSpan;
        assertEquals(listed, patched);
      }
    }
  }

  @Test
  void listsArePatchedUnlessRunsWouldBeChosen() {
    Seeds.forEach(
        200,
        random -> {
          long[] bits = SpanSamples.rows();
          for (int tile = 32 + random.nextInt(12); tile < 48; tile++) {
            int length = 1 + random.nextInt(3);
            int first = Seeds.pick(random, List.of(0, 1, 20, 63 - length, 64 - length));
            bits[64 * tile + 7] = ((1L << length) - 1) << first;
          }
          boolean runs = SpanSamples.listed(bits).isRuns(2);
          assertEquals(!runs, patches(SpanSamples.rows(), bits, true));
        });
  }

  @Test
  void listsDeclineRunsFullWordsAndThousandsOfRows() {
    long[] run = SpanSamples.words(row -> row > 70_000 && row < 70_030);
    assertFalse(patches(run, SpanSamples.rows(3), true));

    long[] fullWord = SpanSamples.rows();
    fullWord[1] = -1L;
    assertFalse(patches(SpanSamples.words(row -> row % 800 == 0), fullWord, true));
    assertFalse(patches(SpanSamples.rows(), SpanSamples.tiles(0, 2, SpanSamples.STRIPES), true));
  }
}
