package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.MalformedDataException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import org.apache.arrow.memory.ArrowBuf;
import org.apache.arrow.vector.BigIntVector;
import org.apache.arrow.vector.BitVector;
import org.apache.arrow.vector.ipc.message.ArrowFieldNode;
import org.junit.jupiter.api.Test;

/** Both sides of the limits in {@code docs/limits.md}. Run ends are in ArrowRunEndsTest. */
class LimitsTest extends WithAllocator {
  @Test
  void bytesOfALane() {
    int length = 1 << 28;
    // Pages that are never touched take no memory.
    try (BigIntVector vector = new BigIntVector("x", allocator);
        ArrowBuf data = allocator.buffer(8L * length)) {
      vector.loadFieldBuffers(new ArrowFieldNode(length, 0), List.of(allocator.getEmpty(), data));
      vector.set(length - 1, 42);
      assertEquals(42, ArrowLanes.longs(vector, 1, length).get(length - 2));
      refused("at most 268435455 rows", () -> ArrowLanes.longs(vector));
    }
  }

  @Test
  void rowsOfABitVector() {
    int most = Integer.MAX_VALUE;
    try (BitVector vector = new BitVector("x", allocator)) {
      ArrowBits.write(Plane.builder(most).add(most - 1).build(), vector);
      refused("holds 2147483647", () -> ArrowBits.write(Plane.empty(most + 1L), vector));
      assertEquals(most, vector.getValueCount());
      assertEquals(1, vector.get(most - 1));
    }
  }

  /** The largest file takes 2 GB, so that side tests the check alone. */
  @Test
  void rowsWrittenToAnArrowFile() {
    LanceDeletions.checkArrowRows(500_000_000);
    refused(
        "holds 500000000. Use writeBin",
        () -> LanceDeletions.writeArrow(Plane.full(500_000_001), allocator));
  }

  /** The largest count passes its check, and fails only for want of its bytes. */
  @Test
  void rowsReadFromAnArrowFile() {
    long top = 1L << 32;
    refused(
        MalformedDataException.class,
        "do not hold 4294967296 row ids",
        () -> LanceDeletions.readArrow(claiming(top), top));
    refused(
        MalformedDataException.class,
        "the limit is 2^32",
        () -> LanceDeletions.readArrow(claiming(top + 1), top));
  }

  /** Returns a file in which the batch and its column both state a false number of rows. */
  private ByteBuffer claiming(long rows) {
    int real = 1_237;
    ByteBuffer file =
        ByteBuffer.wrap(LanceDeletions.writeArrow(Plane.full(real), allocator))
            .order(ByteOrder.LITTLE_ENDIAN);
    for (int at = 0; at + Long.BYTES <= file.limit(); at += Long.BYTES) {
      if (file.getLong(at) == real) {
        file.putLong(at, rows);
      }
    }
    return file;
  }

  @Test
  void deletedRowsLieInTheirFragment() {
    Plane deleted = Plane.builder(10).add(9).build();
    byte[] arrow = LanceDeletions.writeArrow(deleted, allocator);
    byte[] bin = LanceDeletions.writeBin(deleted);
    assertEquals(deleted, LanceDeletions.readArrow(ByteBuffer.wrap(arrow), 10));
    assertEquals(deleted, LanceDeletions.readBin(ByteBuffer.wrap(bin), 10));
    refused("Row 9 is outside", () -> LanceDeletions.readArrow(ByteBuffer.wrap(arrow), 9));
    refused("Row 9 is outside", () -> LanceDeletions.readBin(ByteBuffer.wrap(bin), 9));
  }
}
