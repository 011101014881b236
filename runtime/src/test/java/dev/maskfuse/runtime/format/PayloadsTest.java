package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import java.nio.ByteBuffer;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Bytes written by hand from the formats' specifications: what they mean, and where they fail. */
class PayloadsTest {
  private static byte[] bytes(String hex) {
    return HexFormat.of().parseHex(hex.replace(" ", ""));
  }

  private static ByteBuffer framed(Frame.Kind kind, String payload) {
    return ByteBuffer.wrap(Frame.write(kind, out -> out.bytes(bytes(payload))));
  }

  private static ByteBuffer deletionFrame(byte[] payload) {
    return ByteBuffer.wrap(DeletionVectorFormatTest.frame(payload));
  }

  private static Object read(String reader, String hex) {
    ByteBuffer plain = ByteBuffer.wrap(bytes(hex));
    return switch (reader) {
      case "plane" -> MaskfuseFormat.readPlane(framed(Frame.Kind.PLANE, hex));
      case "lane" -> MaskfuseFormat.readBoolLane(framed(Frame.Kind.BOOL_LANE, hex));
      case "ints" -> MaskfuseFormat.readIntLane(framed(Frame.Kind.INT_LANE, hex));
      case "longs" -> MaskfuseFormat.readLongLane(framed(Frame.Kind.LONG_LANE, hex));
      case "strings" -> MaskfuseFormat.readStringLane(framed(Frame.Kind.STRING_LANE, hex));
      case "ints as longs" -> MaskfuseFormat.readLongLane(framed(Frame.Kind.INT_LANE, hex));
      case "map" -> MaskfuseFormat.readRowAddressMap(framed(Frame.Kind.ROW_ADDRESS_MAP, hex));
      case "lane as map" -> MaskfuseFormat.readRowAddressMap(framed(Frame.Kind.BOOL_LANE, hex));
      case "roaring" -> Plane.wrapRoaring(plain, Plane.MAX_LENGTH);
      case "roaring64" -> DeletionVectorFormat.readRoaring64(plain);
      case "deletions" -> DeletionVectorFormat.read(deletionFrame(bytes(hex)));
      default -> LanceFormat.read(plain);
    };
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      textBlock =
          """
          plane;       03 02 08;                     16; past the length
          plane;       03 00 00;                     16; 1 unexpected bytes
          plane;       80 80 80 80 80 00 00;         14; a length is above its limit
          plane;       0a 03 0a;                     16; a number of runs is above its limit of 9
          plane;       0a 03 01 21 00 0400000000;    17; wider than 32 bits
          plane;       0a 03 01 04 21 04;            17; wider than 32 bits
          plane;       0a 03 01 04 00 09;            17; the runs pass the length of 10
          lane;        01 03 00;                     15; 3 are not a lane's flags
          ints;        80 80 80 80 08 01;            14; a length is above its limit
          ints;        01 01 0300 0000 00000000;     16; has the form 3
          ints;        01 01 0200 0100 00000000;     16; the width 1
          ints;        01 01 0000 0000 00000000;     16; the count 0
          ints;        01 01 0000 0000 02000000;     16; the count 2
          ints;        01 01 0100 2100 00000000;     16; the width 33
          ints;        01 01 0100 0100 01100000;     16; the count 4097
          ints;        01 01 0200 0000 00000000 0000008000000000; 14; does not fit an int
          ints;        02 01 0000 0000 01000000 0000000000000000 0000; 16; do not ascend to its last row
          ints;        02 01 0000 0000 02000000 0000000000000000 0000000000000000 0100 0100; 16; do not ascend to its last row
          ints;        01 01 0100 0100 00000000 0000000000000000 0200000000000000; 16; past the length
          ints;        01 01 0100 0100 01000000 0000000000000000 0100000000000000; 16; the code 1 of a zone stands for no key
          ints;        01 01 0100 0100 02000000 0100000000000000 0100000000000000; 16; dictionary of a zone does not ascend
          longs;       01 01 0100 0100 00000000 ffffffffffffff7f 0100000000000000; 16; the code 1 of a zone stands for no key
          strings;     02 01000000 02000000 62 61;   14; do not ascend
          strings;     02 01000000 00000000;         14; ends before it starts
          strings;     01 01000000 ff;               14; not UTF-8
          strings;     01 01000000 61 01 01 0200 0000 00000000 0100000000000000; 20; outside the dictionary
          ints as longs; 00 00;                      5;  expected LongLane, found IntLane
          map;         02 01 00 01 00;               17; fragment 1 follows fragment 1
          map;         01 00 03;                     16; 3 is not a variant
          lane as map; 01 00 00;                     5;  expected RowAddressMap, found BoolLane
          roaring;     3a300000 01000100;            4;  cannot have 65537 containers
          roaring;     3a300000 02000000 01000000 01000000 18000000 1a000000 0000 0000; 12; follows container 1
          roaring;     3b300200 00 01000000 02000000 02000000 0000 0000 0000; 13; follows container 2
          roaring;     3b300000 01 00000100 0200 00000000 01000000;        15; a run touches
          roaring;     3a300000 01000000 00000200 10000000 0100 0200 0200; 20; do not ascend
          lance;       '';                           0;  the number of fragments needs 4 bytes
          lance;       05000000;                     4;  a map of 5 fragments needs 40 bytes
          lance;       02000000 03000000 00000000 03000000 00000000;       12; follows fragment 3
          lance;       01000000 00000000 0c000000 3a300000 01000000 00000000; 24; the containers' offsets
          lance;       01000000 00000000 12000000 3a300000 01000000 00000000 00000000 0000; 24; stated offset
          roaring64;   0200000000000000 00000000 3a300000 00000000;        0;  2 buckets do not fit in 12 bytes
          deletions;   d0d33964 01000000;            8;  1 buckets do not fit in 0 bytes
          """)
  void aFaultIsNamedWithItsOffset(String reader, String hex, long offset, String cause) {
    assertFault(offset, cause, () -> read(reader, hex));
  }

  private static void assertFault(long offset, String cause, Runnable read) {
    MalformedDataException fault = assertThrows(MalformedDataException.class, read::run);
    assertTrue(fault.getMessage().contains(cause), fault.getMessage());
    assertEquals(offset, fault.offset());
  }

  @Test
  void aWrongChecksumIsReportedWhereItStands() {
    ByteBuffer plane = framed(Frame.Kind.PLANE, "03 00").put(15, (byte) 1);
    assertFault(16, "fails its checksum", () -> MaskfuseFormat.readPlane(plane));
    ByteBuffer deletions = deletionFrame(new byte[12]).put(15, (byte) 1);
    assertFault(16, "not the stated", () -> DeletionVectorFormat.read(deletions));
    assertFault(0, "the magic number needs", () -> DeletionVectorFormat.readInline("", 0));
  }

  @Test
  void runLengthsMayBe32BitsWide() {
    assertEquals(Plane.builder(10).addRun(5, 10).build(), read("plane", "0a 03 01 20 20 04000000"));
  }

  @ParameterizedTest
  @CsvSource({"9, 0, 09 00", "9, 9, 09 01", "32, 7, 20 02 7f000000", "40, 7, 28 04 01 03 00 06"})
  void theWriterTakesTheSmallestFormAndPackedBitsInATie(long length, long members, String hex) {
    Plane plane = Plane.builder(length).addRun(0, members).build();
    assertArrayEquals(framed(Frame.Kind.PLANE, hex).array(), MaskfuseFormat.write(plane));
  }

  @Test
  void aValidityWithoutNullsIsNotWritten() {
    assertArrayEquals(
        framed(Frame.Kind.BOOL_LANE, "09 00 01").array(),
        MaskfuseFormat.write(BoolLane.constant(true, 9).withValidity(Plane.full(9))));
  }
}
