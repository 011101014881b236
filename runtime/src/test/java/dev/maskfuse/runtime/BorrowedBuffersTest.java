package dev.maskfuse.runtime;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.format.MalformedDataException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.roaringbitmap.RoaringBitmap;

/** What a plane or lane makes of a buffer's order, position and limit. */
class BorrowedBuffersTest {
  @Test
  void aTypedBufferIsReadInItsOwnOrder() {
    for (ByteOrder order : List.of(ByteOrder.BIG_ENDIAN, ByteOrder.LITTLE_ENDIAN)) {
      Supplier<ByteBuffer> bytes = () -> ByteBuffer.allocate(8).order(order);
      assertEquals(7, IntLane.wrap(bytes.get().putInt(4, 7).asIntBuffer()).get(1));
      assertEquals(7, LongLane.wrap(bytes.get().putLong(0, 7).asLongBuffer()).get(0));
      assertEquals(0.1, DoubleLane.wrap(bytes.get().putDouble(0, 0.1).asDoubleBuffer()).get(0));
      ByteBuffer shorts = bytes.get().putShort(2, (short) -2);
      assertEquals(-2, IntLane.wrapShorts(shorts.asShortBuffer()).get(1));
      assertEquals(65_534, IntLane.wrapUnsignedShorts(shorts.asShortBuffer()).get(1));
      assertEquals(
          (1L << 32) - 2,
          LongLane.wrapUnsignedInts(bytes.get().putInt(4, -2).asIntBuffer()).get(1));
      assertEquals(
          (double) 0.1f,
          DoubleLane.wrapFloats(bytes.get().putFloat(4, 0.1f).asFloatBuffer()).get(1));
      assertEquals(
          Plane.builder(9).add(1).build(), Plane.wrap(bytes.get().putLong(0, 2).asLongBuffer(), 9));
    }
  }

  @Test
  void aLaneKeepsThePositionAndLimitThatItWasGiven() {
    int[] values = {1, 2, 3, 4};
    IntBuffer buffer = IntBuffer.wrap(values, 1, 2);
    IntLane lane = IntLane.wrap(buffer);
    assertEquals(List.of(1, 3), List.of(buffer.position(), buffer.limit()));
    buffer.clear();
    values[2] = 9;
    assertEquals(List.of(2L, 2, 9), List.of(lane.length(), lane.get(0), lane.get(1)));
  }

  @Test
  void wordsMustHoldTheLength() {
    assertRefused("buffer's 64 bits", () -> Plane.wrap(LongBuffer.allocate(2).position(1), 65));
  }

  @Test
  void bitmapsAreBorrowedOneAfterAnother() {
    RoaringBitmap first = RoaringBitmap.bitmapOf(1, 70_000);
    RoaringBitmap second = RoaringBitmap.bitmapOf(5);
    ByteBuffer bytes = ByteBuffer.allocate(100);
    first.serialize(bytes);
    second.serialize(bytes);
    bytes.flip();
    assertRefused("Row 70000", () -> Plane.wrapNextRoaring(bytes, 9));
    assertEquals(0, bytes.position());
    Plane plane = Plane.wrapNextRoaring(bytes, 80_000);
    assertEquals(first.serializedSizeInBytes(), bytes.position());
    assertEquals(second, Plane.wrapNextRoaring(bytes, 80_000).toRoaring());
    assertEquals(first, plane.toRoaring());
    Exception end =
        assertThrows(MalformedDataException.class, () -> Plane.wrapNextRoaring(bytes, 9));
    assertTrue(end.getMessage().contains("at its limit"), end.getMessage());
  }
}
