package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Refusals;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.zip.CRC32;
import org.apache.iceberg.DeleteFile;
import org.apache.iceberg.FileFormat;
import org.apache.iceberg.FileMetadata;
import org.apache.iceberg.PartitionSpec;
import org.apache.iceberg.deletes.PositionDeleteIndex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DeletionVectorFormatTest {
  private static final String EMPTY = "3a30000000000000";

  private static RowAddressMap randomMap(Random random, List<Long> fragments) {
    RowAddressMap map = new RowAddressMap();
    for (int i = random.nextInt(4); i > 0; i--) {
      map.put(
          Seeds.pick(random, fragments),
          RowSelection.of(Samples.model(random.nextInt(300_000), random).toRoaring()));
      long start = random.nextLong((1L << 32) - 100);
      map.insertRun(Seeds.pick(random, fragments), start, start + random.nextInt(100));
    }
    return map;
  }

  @Test
  void roundTrips() {
    Seeds.forEach(
        100,
        random -> {
          RowAddressMap map = randomMap(random, List.of(0L, 1L, 5L, 2000L, (1L << 31) - 1));
          byte[] frame = DeletionVectorFormat.write(map);
          ByteBuffer in =
              ByteBuffer.allocateDirect(frame.length + 5).position(3).put(frame).position(3);
          assertEquals(map, DeletionVectorFormat.read(in));
          assertEquals(3 + frame.length, in.position());
          assertEquals(ByteOrder.BIG_ENDIAN, in.order());
          DeletionVectorFormat.Inline inline = DeletionVectorFormat.writeInline(map);
          assertEquals(map, DeletionVectorFormat.readInline(inline.z85(), inline.sizeInBytes()));
          map.insert(RowAddress.of(RowAddress.MAX_FRAGMENT, 7));
          assertEquals(
              map,
              DeletionVectorFormat.readRoaring64(
                  ByteBuffer.wrap(DeletionVectorFormat.writeRoaring64(map))));
        });
  }

  @Test
  void icebergReadsWhatWeWrite() {
    Seeds.forEach(
        40,
        random -> {
          RowAddressMap map = randomMap(random, List.of(0L, 1L, 5L, 2000L));
          byte[] frame = DeletionVectorFormat.write(map);
          RowAddressMap seen = new RowAddressMap();
          PositionDeleteIndex.deserialize(frame, describe(map)).forEach(seen::insert);
          assertEquals(map, seen);
        });
  }

  @Test
  void icebergStopsShortOfTheFormatsLimit() {
    long greatest = 0x7FFF_FFFE_8000_0000L;
    PositionDeleteIndex none =
        PositionDeleteIndex.deserialize(
            DeletionVectorFormat.write(new RowAddressMap()), describe(new RowAddressMap()));
    assertFalse(none.isDeleted(greatest));
    assertThrows(IllegalArgumentException.class, () -> none.isDeleted(greatest + 1));
    RowAddressMap past = RowAddressMap.of(greatest + 1);
    assertEquals(
        past, DeletionVectorFormat.read(ByteBuffer.wrap(DeletionVectorFormat.write(past))));
  }

  private static DeleteFile describe(RowAddressMap map) {
    int size = DeletionVectorFormat.write(map).length;
    return FileMetadata.deleteFileBuilder(PartitionSpec.unpartitioned())
        .ofPositionDeletes()
        .withFormat(FileFormat.PUFFIN)
        .withPath("deletes.puffin")
        .withFileSizeInBytes(size + 4L)
        .withReferencedDataFile("data.parquet")
        .withContentOffset(4)
        .withContentSizeInBytes(size)
        .withRecordCount(map.count().orElseThrow())
        .build();
  }

  @Test
  void aHighFragmentTakesOneBucket() {
    assertEquals(42, DeletionVectorFormat.write(RowAddressMap.of(Long.MAX_VALUE)).length);
    assertEquals(42, DeletionVectorFormat.write(RowAddressMap.of(1025L << 32)).length);
    assertEquals(42 + 12 * 1024, DeletionVectorFormat.write(RowAddressMap.of(1024L << 32)).length);
  }

  @Test
  void refusesWhatTheFormatCannotHold() {
    assertUnwritable(RowAddressMap.of(Long.MIN_VALUE), "limit");
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(0);
    assertUnwritable(map, "resolve");
    map.remove(3);
    assertUnwritable(map, "resolve");
    RowAddressMap huge = new RowAddressMap();
    huge.insertRange(0, 4000L << 32);
    assertUnwritable(huge, "needs at least");
  }

  private static void assertUnwritable(RowAddressMap map, String cause) {
    Exception e =
        assertThrows(IllegalArgumentException.class, () -> DeletionVectorFormat.write(map));
    assertTrue(e.getMessage().contains(cause), e.getMessage());
  }

  @Test
  void refusesEveryTruncationAndBitFlip() {
    RowAddressMap map = RowAddressMap.of(1, 9, 70_000, 2L << 32);
    map.insertRun(3, 100, 300_000);
    byte[] frame = DeletionVectorFormat.write(map);
    byte[] bare = DeletionVectorFormat.writeRoaring64(map);
    for (int size = 0; size < frame.length; size++) {
      refused(Arrays.copyOf(frame, size), DeletionVectorFormat::read);
    }
    for (int size = 0; size < bare.length; size++) {
      refused(Arrays.copyOf(bare, size), DeletionVectorFormat::readRoaring64);
    }
    for (int size = 0; size < frame.length - 8; size++) {
      byte[] payload = Arrays.copyOfRange(frame, 4, 4 + size);
      refused(frame(payload), DeletionVectorFormat::read);
      assertThrows(
          MalformedDataException.class,
          () -> DeletionVectorFormat.readInline(Z85.encode(payload), payload.length));
    }
    for (int bit = 0; bit < 8 * frame.length; bit++) {
      byte[] flipped = frame.clone();
      flipped[bit / 8] ^= (byte) (1 << bit % 8);
      refused(flipped, DeletionVectorFormat::read);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "6439d3d10000000000000000, magic",
    "d1d33964000000000000000000, unexpected",
    "d1d33964ffffffffffffffff, do not fit",
    "d1d33964ffffff7f00000000, do not fit",
    "d0d33964ffffff7f, do not fit",
    "d0d3396401000000ffffff7f" + EMPTY + ", truncated",
    "d0d339640100000009000000" + EMPTY + "00, unexpected",
    "d1d339640100000000000000000000003a30000000000100, truncated",
    "d1d33964010000000000000000000080" + EMPTY + ", limit",
    "d1d33964020000000000000001000000" + EMPTY + "01000000" + EMPTY + ", follows"
  })
  void refusesBadPayloadsCheaply(String hex, String cause) {
    byte[] frame = frame(HexFormat.of().parseHex(hex));
    String message = refused(frame, DeletionVectorFormat::read);
    assertTrue(message.contains(cause), message);
    assertFalse(Allocations.bytes(() -> refused(frame, DeletionVectorFormat::read)) > 100_000);
  }

  @ParameterizedTest
  @CsvSource({
    "00000, -1, exactly",
    "00000, 2147483647, exactly",
    "0000, 4, exactly",
    "0000~, 4, digit",
    "'#####', 4, exceed",
    "00001, 3, padding"
  })
  void refusesBadZ85(String text, int size, String cause) {
    Exception e =
        assertThrows(
            MalformedDataException.class, () -> DeletionVectorFormat.readInline(text, size));
    assertTrue(e.getMessage().contains(cause), e.getMessage());
  }

  static byte[] frame(byte[] payload) {
    CRC32 crc = new CRC32();
    crc.update(payload);
    return ByteBuffer.allocate(payload.length + 8)
        .putInt(payload.length)
        .put(payload)
        .putInt((int) crc.getValue())
        .array();
  }

  private static String refused(byte[] bytes, Function<ByteBuffer, RowAddressMap> reader) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    String message =
        assertThrows(MalformedDataException.class, () -> reader.apply(in)).getMessage();
    assertEquals(0, in.position());
    return message;
  }

  @Test
  void aPlaneMustHoldEveryPosition() {
    RowAddressMap positions = RowAddressMap.of(3, 7);
    ByteBuffer frame = ByteBuffer.wrap(DeletionVectorFormat.write(positions));
    DeletionVectorFormat.Inline inline = DeletionVectorFormat.writeInline(positions);
    Exception refusal =
        assertThrows(
            IllegalArgumentException.class, () -> DeletionVectorFormat.readPlane(frame, 7));
    assertEquals(
        "A length of 7 leaves out 1 of the deleted positions. Pass the data file's row count.",
        refusal.getMessage());
    assertEquals(0, frame.position());
    Plane rows = Plane.builder(8).add(3).add(7).build();
    assertEquals(rows, DeletionVectorFormat.readPlane(frame, 8));
    assertEquals(rows, DeletionVectorFormat.readInlinePlane(inline.z85(), inline.sizeInBytes(), 8));

    ByteBuffer far = ByteBuffer.wrap(DeletionVectorFormat.write(RowAddressMap.of(1L << 32)));
    assertThrows(
        IllegalArgumentException.class,
        () -> DeletionVectorFormat.readPlane(far, Plane.MAX_LENGTH));
  }

  @Test
  void aPlaneIsWrittenAsItsPositions() {
    Seeds.forEach(
        40,
        random -> {
          Model model = Samples.model(Samples.length(random), random);
          Plane deleted = Form.any(model, random);
          RowAddressMap positions = new RowAddressMap();
          model.forEachRun((start, end) -> positions.insertRun(0, start, end));
          assertArrayEquals(
              DeletionVectorFormat.write(positions), DeletionVectorFormat.write(deleted));
          assertEquals(
              DeletionVectorFormat.writeInline(positions),
              DeletionVectorFormat.writeInline(deleted));
        });
  }

  @Test
  void aBufferThatWasAlreadyReadIsNamedAsTheCause() {
    ByteBuffer frame = ByteBuffer.wrap(DeletionVectorFormat.write(Plane.full(3)));
    assertEquals(Plane.full(3), DeletionVectorFormat.readPlane(frame, 3));
    Refusals.assertRefused(
        MalformedDataException.class, "flip", () -> DeletionVectorFormat.readPlane(frame, 3));
  }
}
