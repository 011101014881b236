package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.maskfuse.testing.Allocations;
import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Which words of some slices are decoded to read their codes. */
class SliceDecodingTest {
  private static final long[] CODES =
      LongStream.range(0, Zone.ROWS).map(row -> row * 7919 % 100_003).toArray();
  private static final Slices SLICES = Slices.of(CODES, Zone.ROWS, 17);

  private final Workspace space = new Workspace();

  private void assertDecoded(int from, int to) {
    assertArrayEquals(
        IntStream.range(from, to).toArray(),
        IntStream.range(0, Zone.WORDS).filter(space.unsliced(SLICES, 0)::has).toArray());
  }

  private void read(int word, int words) {
    long[] codes = new long[64 * words];
    SLICES.read(64L * word, words, codes, space);
    assertArrayEquals(Arrays.copyOfRange(CODES, 64 * word, 64 * (word + words)), codes);
  }

  /** Gathers some rows, counted from word 100, with nothing decoded before. */
  private void gather(int count, IntUnaryOperator row) {
    space.clear();
    Picks picks = space.picks;
    picks.base = 640;
    picks.size = count;
    Arrays.setAll(picks.offsets, j -> j < count ? 64 * 90 + row.applyAsInt(j) : 0);
    long[] codes = new long[count];
    SLICES.gather(picks, codes, space);
    assertArrayEquals(
        IntStream.range(0, count).mapToLong(j -> CODES[6400 + row.applyAsInt(j)]).toArray(), codes);
  }

  @Test
  void aShortReadDecodesOnlyItsOwnWords() {
    read(100, 31);
    assertDecoded(100, 131);
  }

  @Test
  void aWholeChunkDecodesAheadForTheReadsThatFollow() {
    read(100, 32);
    read(132, 32);
    read(100, 5);
    assertDecoded(100, 100 + Unsliced.WORDS);
  }

  @Test
  void aReadThatPassesTheDecodedWordsDecodesOnlyTheRest() {
    read(100, 20);
    read(115, 12);
    assertDecoded(120, 127);
    read(125, 32);
    assertDecoded(127, 127 + Unsliced.WORDS);
  }

  @Test
  void fewOrScatteredRowsAreFetchedWithoutDecoding() {
    gather(32, j -> j);
    assertDecoded(0, 0);
    gather(200, j -> 49 * j);
    assertDecoded(0, 0);
  }

  @Test
  void rowsThatLieTogetherAreDecodedUpToTheLast() {
    gather(33, j -> j);
    assertDecoded(100, 101);
    gather(201, j -> 48 * j);
    assertDecoded(100, 251);
    gather(600, j -> 32 * j);
    assertDecoded(100 + Unsliced.WORDS, 400);
  }

  @Test
  void decodingGoesOnThroughRowsHalfAsDenseAndStopsAtSparserOnes() {
    gather(129, j -> j < 64 ? j : 64 + 96 * (j - 64));
    assertDecoded(100, 198);
    gather(129, j -> j < 64 ? j : 64 + 97 * (j - 64));
    assertDecoded(100, 102);
  }

  @Test
  void aFullListDecodesAheadForTheNext() {
    gather(Workspace.CHUNK, j -> 2 * j);
    assertDecoded(100, 100 + Unsliced.WORDS);
  }

  @Test
  void narrowCodesTakeHalfTheMemoryWhichIsThenReused() {
    Slices narrow = new ResidentSlices(new long[16][4]);
    long sixteenFields = 16 * 8L * Unsliced.WORDS;
    Allocations.assertBelow(sixteenFields * 3 / 2, () -> new Unsliced().decode(narrow, 0, 4));
    Unsliced decoded = new Unsliced();
    Allocations.assertBelow(1000, () -> decoded.decode(narrow, 0, 4));
  }
}
