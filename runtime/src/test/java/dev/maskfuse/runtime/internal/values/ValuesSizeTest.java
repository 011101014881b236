package dev.maskfuse.runtime.internal.values;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.values.BufferValues.Width;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** Each estimate of heap is the bytes of the data, and a little for the objects around them. */
class ValuesSizeTest {
  private static void assertAbout(long data, long estimate) {
    assertTrue(estimate > data && estimate <= data + 256, estimate + " bytes for " + data);
  }

  @Test
  void aBorrowedArrayCountsWhole() {
    assertAbout(4000, new IntArray(new int[1000], 10).sizeInBytes());
    assertAbout(8000, new LongArray(new long[1000], 10).sizeInBytes());
    assertAbout(8000, new DoubleArray(new double[1000], 10).sizeInBytes());
  }

  @Test
  void aBufferCountsOnlyIfItIsOnTheHeap() {
    assertAbout(8000, BufferValues.of(LongBuffer.allocate(1000), Width.INT128).sizeInBytes());
    assertAbout(1000, BufferValues.of(ByteBuffer.allocate(1000), Width.INT8).sizeInBytes());
    assertAbout(0, BufferValues.of(ByteBuffer.allocateDirect(1000), Width.INT8).sizeInBytes());
    assertAbout(
        0, new MappedSlices(ByteBuffer.allocateDirect(800).asLongBuffer(), 2).sizeInBytes());
  }

  @Test
  void aCompressedZoneCountsEachOfItsParts() {
    assertAbout(10_000, new RunZone(new char[1000], new long[1000]).sizeInBytes());
    Slices slices = new ResidentSlices(new long[2][500]);
    assertAbout(8000, new SlicedZone(slices, 0, SlicedZone.NO_DICTIONARY).sizeInBytes());
    assertAbout(8800, new SlicedZone(slices, 0, LongBuffer.allocate(100)).sizeInBytes());
  }

  @Test
  void aFormulaCountsBothInputs() {
    Values left = Values.borrowed(new IntArray(new int[1000], 0), 1000, true);
    Values right = Values.borrowed(new LongArray(new long[1000], 0), 1000, false);
    Values sum =
        Formula.of(Operation.PLUS, new Formula.Input(left, false), new Formula.Input(right, false));
    assertAbout(left.sizeInBytes() + right.sizeInBytes(), sum.sizeInBytes());
  }

  @Test
  void zonedValuesCountAReferenceToEachZoneAndTwoBoundsForEachBlock() {
    Zone constant = Values.constant(7, Zone.ROWS).zone(0);
    Zone[] zones = new Zone[256];
    Arrays.fill(zones, constant);
    Values values = Values.zoned(zones, 256 * Zone.ROWS, false, new Workspace());
    long tilesAndSpans = 4096 + 64;
    assertAbout(256 * (4 + constant.sizeInBytes()) + 16 * tilesAndSpans, values.sizeInBytes());
  }
}
