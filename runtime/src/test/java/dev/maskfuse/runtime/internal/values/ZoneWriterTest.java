package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** The form that each zone is given. */
class ZoneWriterTest {
  private static final int TILE = 4096;

  private static Operand full(int length) {
    return Operand.of(Plane.full(length), "rows");
  }

  private static void append(ZoneWriter writer, long[] keys) {
    Values values = Values.borrowed(new LongArray(keys, 0), keys.length, false);
    writer.append(values, full(keys.length), full(keys.length));
  }

  private static Values write(long[] keys) {
    Values values = ZoneWriter.collect(full(keys.length), writer -> append(writer, keys));
    for (int row = 0; row < keys.length; row += 61) {
      assertEquals(keys[row], values.key(row));
    }
    return values;
  }

  /** Describes a zone whose runs go in turn through some keys, spread over a width. */
  private static String form(int rows, int runs, int distinct, int width) {
    long greatest = (1L << width) - 1;
    long[] keys = new long[rows];
    Arrays.setAll(keys, row -> Math.min(row, runs - 1) % distinct * greatest / (distinct - 1));
    Zone zone = write(keys).zone(0);
    if (zone instanceof SlicedZone sliced) {
      return sliced.slices.width() + (sliced.dictionary.limit() > 0 ? " by dictionary" : " slices");
    }
    return zone instanceof RunZone ? "runs" : "longs";
  }

  @Test
  void keysAreSlicedUpToThirtyTwoBits() {
    assertEquals("32 slices", form(TILE, TILE, TILE, 32));
    assertEquals("longs", form(TILE, TILE, TILE, 33));
  }

  @Test
  void runsAreChosenWhileTheyAreSmaller() {
    // A run takes 10 bytes, a tile's slice 512, and an entry or a long 8.
    assertEquals("runs", form(TILE, 255, 32, 5));
    assertEquals("5 slices", form(TILE, 256, 32, 5));
    assertEquals("runs", form(TILE, 52, 2, 40));
    assertEquals("1 by dictionary", form(TILE, 53, 2, 40));
    assertEquals("32 slices", form(TILE, 2000, 2000, 32));
    assertEquals("runs", form(TILE, 2000, 2000, 33));
  }

  @Test
  void tooManyRunsAreSlicedThoughTheyWouldBeSmaller() {
    assertEquals("runs", form(8 * TILE, 2048, 256, 8));
    assertEquals("8 slices", form(8 * TILE, 2049, 256, 8));
  }

  @Test
  void aDictionaryMustSaveFourSlices() {
    assertEquals("4 by dictionary", form(TILE, TILE, 16, 8));
    assertEquals("8 slices", form(TILE, TILE, 17, 8));
  }

  @Test
  void aDictionaryTakesAtMostHalfOfWhatItIsSureToSave() {
    assertEquals("7 by dictionary", form(TILE, TILE, 128, 32));
    assertEquals("32 slices", form(TILE, TILE, 129, 32));
    assertEquals("10 by dictionary", form(TILE, TILE, 1024, 33));
    assertEquals("longs", form(TILE, TILE, 1025, 33));
  }

  @Test
  void aChunkMayStraddleTwoZonesAndTheBitsPastTheLastRowAreClear() {
    long[] keys = LongStream.range(0, Zone.ROWS + 3000).map(row -> row % 7).toArray();
    Values values =
        ZoneWriter.collect(
            full(keys.length),
            writer -> {
              append(writer, Arrays.copyOf(keys, 1000));
              append(writer, Arrays.copyOfRange(keys, 1000, keys.length));
            });
    assertArrayEquals(keys, LongStream.range(0, keys.length).map(values::key).toArray());
    Slices slices = ((SlicedZone) values.zone(Zone.ROWS)).slices;
    for (int bit = 0; bit < slices.width(); bit++) {
      assertEquals(0, slices.word(bit, 3000 / 64) >>> (3000 % 64));
    }
  }

  @Test
  void theKeysOfNullsWidenNoBoundWhereverEarlierZonesHadTheirs() {
    int length = Zone.ROWS + 2 * TILE;
    long[] valid = new long[length / 64];
    Arrays.fill(valid, 1, Zone.WORDS + 1, -1L);
    long[] keys = new long[length];
    Arrays.setAll(keys, row -> valid[row / 64] == 0 ? 1000 : 1L + row % 5);
    Values values =
        ZoneWriter.collect(
            Operand.of(Plane.of(valid, length), "valid"), writer -> append(writer, keys));
    assertEquals(1, values.least);
    assertEquals(5, values.greatest);
  }
}
