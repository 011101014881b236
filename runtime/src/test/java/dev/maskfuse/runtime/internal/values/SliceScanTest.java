package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.bits.Words;
import dev.maskfuse.testing.Seeds;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The answers of a scan of slices, and which slices it reads for them. */
class SliceScanTest {
  private static final int TILE = 4096;

  /** Codes in mapped slices, which can tell which of those a scan took copies of. */
  private static final class Scanned {
    private final long[] codes;
    private final long[] stored;
    private final Slices slices;
    private final Workspace space;

    Scanned(int width, Workspace space, IntToLongFunction code) {
      this.space = space;
      int words = Words.needed(space.schedule.hi());
      codes = IntStream.range(0, 64 * words).mapToLong(code).toArray();
      Slices resident = Slices.of(codes, codes.length, width);
      stored = new long[width * words];
      for (int bit = 0; bit < width; bit++) {
        resident.view(bit).get(stored, bit * words, words);
      }
      slices = new MappedSlices(LongBuffer.wrap(stored), width);
    }

    Scanned between(IntPredicate candidate, long min, long max) {
      long[] words = Stretches.words(space, candidate);
      SliceScan.between(slices, space.stretch, words, min, max, space);
      assertArrayEquals(
          Stretches.words(space, candidate.and(row -> codes[row] >= min && codes[row] <= max)),
          words,
          () -> "%s to %s in %s bits".formatted(min, max, slices.width()));
      return this;
    }

    Scanned sum(IntPredicate candidate) {
      long[] words = Stretches.words(space, candidate);
      assertEquals(
          Stretches.rows(space, words).mapToLong(row -> codes[row]).sum(),
          SliceTotals.sum(slices, space.stretch, words, space));
      return this;
    }

    /** Spoils the buffer, and counts the slices that do not show it, since they were copied. */
    long swept() {
      long spoilt = 0x0123_4567_89AB_CDEFL;
      Arrays.fill(stored, spoilt);
      int from = space.stretch.word(0);
      int to = from + space.stretch.size();
      return IntStream.range(0, slices.width())
          .filter(bit -> slices.slice(bit, from, to, space)[from] != spoilt)
          .count();
    }
  }

  private static Scanned inSecondTile(int width, IntToLongFunction code) {
    return new Scanned(width, Stretches.whole(TILE, 2 * TILE), code);
  }

  @Test
  void anIntervalKeepsExactlyItsCodesHoweverManyAreTiedWithAnEnd() {
    Seeds.forEach(
        2,
        random -> {
          for (int width : new int[] {1, 4, 7, 20, 21, 26, 32}) {
            for (int oneTieIn : new int[] {2, 600}) {
              checkIntervals(random, width, oneTieIn);
            }
          }
        });
  }

  private static void checkIntervals(Random random, int width, int oneTieIn) {
    long greatest = (1L << width) - 1;
    long[] ends = random.longs(2, 0, greatest + 1).sorted().toArray();
    Scanned scanned =
        inSecondTile(
            width,
            row ->
                random.nextInt(oneTieIn) == 0
                    ? ends[row % 2] ^ random.nextLong(1L << random.nextInt(width))
                    : random.nextLong(greatest + 1));
    for (IntPredicate candidate : List.<IntPredicate>of(row -> true, row -> row / 64 % 8 == 3)) {
      scanned
          .between(candidate, ends[0], ends[1])
          .between(candidate, ends[0], ends[0])
          .between(candidate, 0, ends[1])
          .between(candidate, ends[0], greatest);
    }
  }

  @Test
  void wordsAreSparseIfUnderOneInSixHasRows() {
    assertFalse(SliceScan.isSparse(new long[] {0, 0, 6, 0, 0, 0}, 0, 6));
    assertTrue(SliceScan.isSparse(new long[] {0, 0, 6, 0, 0, 0, 0}, 0, 7));

    // The sample is spread over the words, wherever they start.
    long[] words = new long[1024];
    Arrays.fill(words, 961, 1023, 1L);
    assertFalse(SliceScan.isSparse(words, 960, 1024));
    assertTrue(SliceScan.isSparse(words, 0, 1024));
  }

  @Test
  void denseWordsAreSweptAndSparseOnesAreReadInPlace() {
    IntToLongFunction code = row -> row % 1000;
    IntPredicate dense = row -> row % 3 == 0;
    IntPredicate sparse = row -> row % 1000 == 0;
    assertEquals(10, inSecondTile(10, code).between(dense, 5, 600).swept());
    assertEquals(0, inSecondTile(10, code).between(sparse, 5, 600).swept());
    assertEquals(10, inSecondTile(10, code).sum(dense).swept());
    assertEquals(0, inSecondTile(10, code).sum(sparse).swept());
    Scanned picked = new Scanned(10, Stretches.picked(0, 2 * TILE, 0xF0F0), code);
    picked.between(dense, 5, 600).sum(dense);
  }

  @Test
  void anIntervalOfAllCodesSweepsNothing() {
    assertEquals(0, inSecondTile(10, row -> row % 1000).between(row -> true, 0, 1023).swept());
  }

  @Test
  void onlyTheTopBitsOfWideCodesAreSwept() {
    assertEquals(20, inSecondTile(20, row -> 1 << 19).between(row -> true, 9, 15 << 16).swept());
    assertEquals(12, inSecondTile(21, row -> 1 << 19).between(row -> true, 9, 15 << 16).swept());
    Scanned fewWords = new Scanned(21, Stretches.whole(TILE, TILE + 256), row -> 1 << 19);
    assertEquals(12, fewWords.between(row -> true, 9, 15 << 16).swept());
    Scanned fewerRows = new Scanned(21, Stretches.whole(TILE, TILE + 256), row -> 1 << 19);
    assertEquals(12, fewerRows.between(row -> row % 4 == 0, 9, 15 << 16).swept());
  }

  @Test
  void eightTopBitsServeUpToTwelveCandidatesInAWordForOneEndAndSixForTwo() {
    long greatest = (1 << 24) - 1;
    for (int each : new int[] {6, 7, 12, 13}) {
      IntPredicate candidate = row -> row % 64 < each;
      IntToLongFunction code = row -> 1 << 20;
      int forOne = each <= 12 ? 8 : 12;
      assertEquals(forOne, inSecondTile(24, code).between(candidate, 9, greatest).swept());
      assertEquals(forOne, inSecondTile(24, code).between(candidate, 0, 1 << 23).swept());
      assertEquals(
          each <= 6 ? 8 : 12, inSecondTile(24, code).between(candidate, 9, 1 << 23).swept());
    }
  }

  @Test
  void allBitsAreSweptOnceTheTopOnesLeaveTiesInManyWords() {
    long min = 0x12_3456;
    long max = 0xAB_CDEF;
    for (long end : new long[] {min, max}) {
      for (int tied : new int[] {8, 16}) {
        Scanned scanned =
            inSecondTile(24, row -> row < TILE + 64 * tied ? end + row % 3 - 1 : 0x80_0000);
        assertEquals(tied == 8 ? 12 : 24, scanned.between(row -> true, min, max).swept());
      }
    }
  }

  @Test
  void nothingIsTiedWithAnOpenEnd() {
    long greatest = (1 << 24) - 1;
    assertEquals(12, inSecondTile(24, row -> 0).between(row -> true, 0, 1 << 23).swept());
    assertEquals(
        12, inSecondTile(24, row -> greatest).between(row -> true, 1 << 23, greatest).swept());
  }

  @Test
  void aSparseScanReadsNoSliceBelowThoseThatSettleItsRows() {
    Workspace space = Stretches.picked(0, TILE, 1);
    for (long bits : new long[] {0, -1L}) {
      // Reading any but the top two slices throws.
      Slices slices = new ResidentSlices(new long[][] {{}, {}, {}, {}, {bits}, {bits}});
      long[] words = {0xFF};
      SliceScan.between(slices, space.stretch, words, bits & 32, bits == 0 ? 31 : 63, space);
      assertEquals(0xFF, words[0]);
    }
  }

  @Test
  void copiesOfMappedSlicesServeOnlyTheSameWordsOfTheSameSlices() {
    Workspace space = new Workspace();
    long[] stored = {1, 2, 3, 4};
    Slices slices = new MappedSlices(LongBuffer.wrap(stored), 1);
    assertEquals(2, slices.slice(0, 1, 2, space)[1]);
    assertEquals(3, slices.slice(0, 1, 3, space)[2]);
    assertEquals(1, slices.slice(0, 0, 3, space)[0]);
    Slices others = new MappedSlices(LongBuffer.wrap(new long[] {5, 6, 7, 8}), 1);
    assertEquals(5, others.slice(0, 0, 3, space)[0]);
  }

  @Test
  void aClearedWorkspaceForgetsItsCopies() {
    Scanned scanned = inSecondTile(10, row -> row % 1000).sum(row -> true);
    scanned.space.clear();
    assertEquals(0, scanned.swept());
  }

  @Test
  void tiesThatAnEarlierScanLeftInTheWorkspaceChangeNothing() {
    Workspace space = Stretches.picked(0, TILE, 0b110);
    Arrays.fill(space.atMin, -1L);
    Arrays.fill(space.atMax, -1L);
    new Scanned(8, space, row -> row).between(row -> true, 70, 150);
  }
}
