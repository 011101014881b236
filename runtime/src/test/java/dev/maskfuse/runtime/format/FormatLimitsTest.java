package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;

/** Both sides of the limits in {@code docs/limits.md} on stored bytes. */
class FormatLimitsTest {
  private static final long TOP = 1L << 32;
  private static final int MOST_BYTES = Integer.MAX_VALUE - 8;

  @Test
  void bytesWritten() {
    ByteSink.checkSize(MOST_BYTES);
    ByteSink out = new ByteSink();
    out.u8(0);
    assertRefused("2147483640 bytes, and the limit is 2147483639", () -> out.reserve(MOST_BYTES));
  }

  @Test
  void writersRefuseAHugeMapBeforeTheyBuildIt() {
    RowAddressMap map = new RowAddressMap();
    map.insertRange(0, 4_000 * TOP);
    String cause = "the limit is 2147483639";
    assertRefused(cause, () -> LanceFormat.write(map));
    assertRefused(cause, () -> LanceFormat.writeWithoutRuns(map));
    assertRefused(cause, () -> DeletionVectorFormat.write(map));
    assertRefused(cause, () -> DeletionVectorFormat.writeInline(map));
    assertRefused(cause, () -> DeletionVectorFormat.writeRoaring64(map));
  }

  /** The largest size passes the header's check, and fails only for want of its bytes. */
  @Test
  void bytesOfAFrame() {
    assertMalformed("truncated", () -> MaskfuseFormat.readPlane(claiming(MOST_BYTES - 18)));
    assertMalformed("limit of 2 GiB", () -> MaskfuseFormat.readPlane(claiming(MOST_BYTES - 17)));
  }

  private static ByteBuffer claiming(int payloadBytes) {
    ByteBuffer frame = littleEndian(MaskfuseFormat.write(Plane.empty(1))).putInt(6, payloadBytes);
    CRC32C crc = new CRC32C();
    crc.update(frame.slice(0, 10));
    return frame.putInt(10, (int) crc.getValue());
  }

  @Test
  void storedLengths() {
    Plane longest = Plane.full(TOP);
    assertEquals(longest, MaskfuseFormat.readPlane(ByteBuffer.wrap(MaskfuseFormat.write(longest))));
    byte[] longer = Frame.write(Frame.Kind.PLANE, out -> out.varint(TOP + 1));
    assertMalformed(
        "a length is above its limit of 4294967296",
        () -> MaskfuseFormat.readPlane(ByteBuffer.wrap(longer)));
  }

  @Test
  void storedFragments() {
    RowAddressMap last = RowAddressMap.of(RowAddress.of(TOP - 2, 0));
    assertEquals(
        last, MaskfuseFormat.readRowAddressMap(ByteBuffer.wrap(MaskfuseFormat.write(last))));
    byte[] frame =
        Frame.write(
            Frame.Kind.ROW_ADDRESS_MAP,
            out -> {
              out.varint(1);
              out.varint(TOP - 1);
            });
    assertMalformed(
        "a fragment is above its limit of 4294967294",
        () -> MaskfuseFormat.readRowAddressMap(ByteBuffer.wrap(frame)));

    byte[] lance = LanceFormat.write(last);
    assertEquals(last, LanceFormat.read(ByteBuffer.wrap(lance)));
    assertMalformed(
        "4294967295 is reserved", () -> LanceFormat.read(littleEndian(lance).putInt(4, -1)));

    byte[] roaring = DeletionVectorFormat.writeRoaring64(last);
    assertEquals(last, DeletionVectorFormat.readRoaring64(ByteBuffer.wrap(roaring)));
    assertMalformed(
        "above the limit of 4294967294",
        () -> DeletionVectorFormat.readRoaring64(littleEndian(roaring).putInt(8, -1)));
  }

  @Test
  void positionsOfADeletionVector() {
    RowAddressMap last = RowAddressMap.of(Long.MAX_VALUE);
    byte[] frame = DeletionVectorFormat.write(last);
    assertEquals(last, DeletionVectorFormat.read(ByteBuffer.wrap(frame)));
    RowAddressMap next = RowAddressMap.of(Long.MIN_VALUE);
    assertRefused("limit of 2147483647", () -> DeletionVectorFormat.write(next));
    assertRefused("limit of 2147483647", () -> DeletionVectorFormat.writeInline(next));

    littleEndian(frame).putInt(16, Integer.MIN_VALUE);
    CRC32 crc = new CRC32();
    crc.update(frame, 4, frame.length - 8);
    ByteBuffer past = ByteBuffer.wrap(frame).putInt(frame.length - 4, (int) crc.getValue());
    assertMalformed("above the limit of 2147483647", () -> DeletionVectorFormat.read(past));
  }

  @Test
  void emptyBucketsOfADeletionVector() {
    assertEquals(1_025, bucketsUpTo(1_024));
    assertEquals(1, bucketsUpTo(1_025));
  }

  private static long bucketsUpTo(long fragment) {
    RowAddressMap map = RowAddressMap.of(RowAddress.of(fragment, 0));
    return littleEndian(DeletionVectorFormat.write(map)).getLong(8);
  }

  private static ByteBuffer littleEndian(byte[] bytes) {
    return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
  }

  private static void assertMalformed(String cause, Runnable read) {
    assertRefused(MalformedDataException.class, cause, read::run);
  }

  @Test
  void aMapWithoutRunsIsJudgedAtABitForEachRow() {
    RowAddressMap map = new RowAddressMap();
    map.insertRange(0, 1L << 28);
    assertEquals(32, LanceFormat.writeWithoutRuns(map).length >> 20);
  }
}
