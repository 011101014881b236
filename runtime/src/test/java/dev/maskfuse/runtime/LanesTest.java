package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The arguments that lanes refuse, and what they say of themselves. */
class LanesTest {
  @Test
  void aSliceLiesWithinItsArray() {
    assertThrows(IndexOutOfBoundsException.class, () -> IntLane.wrap(new int[3], 1, 4));
    assertThrows(IndexOutOfBoundsException.class, () -> LongLane.wrap(new long[3], -1, 2));
    assertThrows(IndexOutOfBoundsException.class, () -> DoubleLane.wrap(new double[3], 2, 1));
  }

  @Test
  void validitiesAndOtherLanesHaveTheSameLength() {
    BoolLane lane = BoolLane.constant(true, 3);
    assertRefused("valid has 4", () -> IntLane.wrap(new int[3]).withValidity(Plane.full(4)));
    assertRefused("valid has 4", () -> lane.withValidity(Plane.full(4)));
    assertRefused("the other has 4", () -> lane.and(BoolLane.constant(true, 4)));
    assertRefused("the other has 4", () -> lane.xor(BoolLane.constant(true, 4)));
  }

  @Test
  void aNullReadsAsZero() {
    Plane valid = Plane.builder(2).add(1).build();
    IntLane ints = IntLane.wrap(new int[] {7, 8}).withValidity(valid);
    LongLane longs = LongLane.wrap(new long[] {7, 8}).withValidity(valid);
    DoubleLane doubles = DoubleLane.wrap(new double[] {7, 8}).withValidity(valid);
    assertEquals(List.of(0, 0L, 0.0), List.of(ints.get(0), longs.get(0), doubles.get(0)));
    assertEquals(List.of(8, 8L, 8.0), List.of(ints.get(1), longs.get(1), doubles.get(1)));
    assertThrows(IndexOutOfBoundsException.class, () -> ints.isNull(2));
  }

  @Test
  void nullFalseTrueIsStrictlySorted() {
    BoolLane lane =
        RunEndBool.of(new long[] {2, 3}, false).withValidity(Plane.builder(3).addRun(1, 3).build());
    assertTrue(lane.isStrictlySorted());
    assertEquals("BoolLane[RUN_END, 1 true and 1 null of 3 rows]", lane.toString());
    assertNotEquals(lane.hashCode(), lane.invert().hashCode());
  }

  @Test
  void aConstantLaneIsSortedAfterItsNulls() {
    assertTrue(
        BoolLane.constant(true, 3).withValidity(Plane.builder(3).addRun(1, 3).build()).isSorted());
  }

  @Test
  void aSliceReadsNoWordPastItsBorrowedValidity() {
    BoolLane lane =
        BoolLane.packed(Plane.of(new long[] {0b1010}, 64))
            .withValidity(Plane.wrap(new long[] {0b0111}, 64));
    assertEquals(1, lane.slice(1, 64).trueCount());
  }

  @Test
  void sizesFollowWhatIsKeptAlive() {
    long[] words = new Random(1).longs(10_000).toArray();
    Plane resident = Plane.of(words, 640_000);
    ByteBuffer roaring = ByteBuffer.wrap(PortableRoaring.write(resident.toRoaring()));
    for (long size :
        List.of(
            resident.sizeInBytes(),
            Plane.wrap(words, 640_000).sizeInBytes(),
            Plane.wrap(LongBuffer.wrap(words), 640_000).sizeInBytes(),
            Plane.wrap(ByteBuffer.allocate(80_000), 0, 640_000).sizeInBytes(),
            Plane.wrap(resident.toRoaring(), 640_000).sizeInBytes(),
            Plane.wrapRoaring(roaring, 640_000).sizeInBytes(),
            BoolLane.packed(resident).sizeInBytes(),
            BoolLane.constant(true, 640_000).withValidity(resident).sizeInBytes())) {
      assertTrue(size > 80_000 && size < 88_000, size + " bytes");
    }
  }
}
