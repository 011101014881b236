package dev.maskfuse.arrow;

import static dev.maskfuse.testing.Allocations.assertBelow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.fuzz.RowIdFiles;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Random;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.IntVector;
import org.apache.arrow.vector.complex.RunEndEncodedVector;
import org.apache.arrow.vector.complex.StructVector;
import org.apache.arrow.vector.types.Types.MinorType;
import org.apache.arrow.vector.types.pojo.FieldType;
import org.junit.jupiter.api.Test;

/** No operation copies the whole for a part, or takes a large buffer for a small input. */
class CostTest extends WithAllocator {
  /** A megabyte of bits. */
  private static final int ROWS = 1 << 23;

  private static final int KB = 1 << 10;

  private final Plane oneRow = Plane.builder(ROWS).add(70_000).build();
  private final Plane dense = Plane.wrap(new Random(1).longs(ROWS / 64).toArray(), ROWS);

  @Test
  void bitsAreWrittenWithoutACopyOnTheHeap() {
    BoolLane nullable = BoolLane.packed(dense).invert().withValidity(dense);
    try (BitVector target = new BitVector("x", allocator)) {
      assertBelow(4 * KB, () -> ArrowBits.write(oneRow, target));
      assertEquals(oneRow, ArrowBits.plane(target));
      assertBelow(4 * KB, () -> ArrowBits.write(dense, target));
      assertEquals(dense, ArrowBits.plane(target));
      assertBelow(4 * KB, () -> ArrowBits.write(nullable, target));
      assertEquals(nullable, ArrowBits.toLane(target));
    }
  }

  @Test
  void aSliceOrAFewRunsCostNothingForTheOtherRows() {
    BoolLane slice = BoolLane.packed(dense).withValidity(dense).slice(100_001, 100_101);
    BoolLane few = BoolLane.compress(oneRow);
    try (RunEndEncodedVector runs = RunEndEncodedVector.empty("x", allocator)) {
      assertBelow(32 * KB, () -> ArrowRunEnds.write(slice, runs));
      assertBelow(16 * KB, () -> ArrowRunEnds.write(few, runs));
      assertBelow(8 * KB, () -> ArrowRunEnds.read(runs));
      assertTrue(allocator.getPeakMemoryAllocation() < 2 * KB);
    }
  }

  @Test
  void borrowingCopiesNoRows() {
    try (StructVector struct = StructVector.empty("s", allocator)) {
      IntVector ints =
          struct.addOrGet("i", FieldType.nullable(MinorType.INT.getType()), IntVector.class);
      BitVector bits =
          struct.addOrGet("b", FieldType.nullable(MinorType.BIT.getType()), BitVector.class);
      struct.setValueCount(ROWS);
      ArrowBits.write(dense, bits);
      new Random(2).ints(10_000, 0, ROWS).forEach(struct::setIndexDefined);
      assertBelow(2 * KB, () -> ArrowLanes.ints(ints));
      assertBelow(2 * KB, () -> ArrowBits.plane(bits));
      assertBelow(8 * KB, () -> ArrowField.of(struct, "i").ints());
      assertBelow(8 * KB, () -> ArrowField.of(struct, "b").trueRows().count());
    }
  }

  @Test
  void aSmallDeletionFileTakesNoLargeBuffer() throws IOException {
    // Arrow leaves a buffer plain unless compression shortens it, so one row is repeated.
    byte[] compressed = RowIdFiles.of(new int[100], true);
    byte[] plain = LanceDeletions.writeArrow(oneRow, allocator);
    byte[] bin = LanceDeletions.writeBin(oneRow);
    assertBelow(16 * KB, () -> LanceDeletions.readArrow(ByteBuffer.wrap(compressed), ROWS));
    assertBelow(8 * KB, () -> LanceDeletions.readArrow(ByteBuffer.wrap(plain), ROWS));
    assertBelow(8 * KB, () -> LanceDeletions.readBin(ByteBuffer.wrap(bin), ROWS));
    assertBelow(14 * KB, () -> LanceDeletions.writeArrow(oneRow, allocator));
    assertBelow(10 * KB, () -> LanceDeletions.writeBin(oneRow));
  }

  @Test
  void anArrowFileIsCopiedOnce() {
    Plane deleted = Plane.full(270_000);
    long size = LanceDeletions.writeArrow(deleted, allocator).length;
    assertBelow(2 * size + 32 * KB, () -> LanceDeletions.writeArrow(deleted, allocator));
  }
}
