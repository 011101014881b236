package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowSelection;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Refusals;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32C;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.roaringbitmap.RoaringBitmap;

class MaskfuseFormatTest {
  /** The frame, a length, a lane's flags and the form of its bits. */
  private static final int MAX_HEADER = 18 + 5 + 1 + 1;

  @Test
  void planesAndLanesRoundTripAndAreNeverLargerThanPacked() {
    Seeds.forEach(
        200,
        random -> {
          LaneSample sample = LaneSample.of(Samples.length(random), random);
          BoolLane lane = sample.lane();
          byte[] bytes = MaskfuseFormat.write(lane);
          BoolLane back = MaskfuseFormat.readBoolLane(ByteBuffer.wrap(bytes));
          assertEquals(lane, back);
          assertEquals(lane.encoding(), back.encoding());
          long packed = (lane.length() + 7) / 8;
          assertTrue(bytes.length <= MAX_HEADER + packed + (lane.nullCount() > 0 ? 1 + packed : 0));

          byte[] plane = MaskfuseFormat.write(Form.any(sample.values(), random));
          assertEquals(
              sample.values(), Model.read(MaskfuseFormat.readPlane(ByteBuffer.wrap(plane))));
        });
  }

  @Test
  void variantsHaveNoHiddenCommonType() {
    assertEquals(
        List.of(true, false),
        Stream.of(RowSelection.full(), RowSelection.of(RoaringBitmap.bitmapOf(1)))
            .map(RowSelection::isOpenEnded)
            .toList());
  }

  @Test
  void valuesFollowOneAnotherInBuffersAndStreams() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    MaskfuseFormat.write(Plane.empty(0), out);
    MaskfuseFormat.write(new RowAddressMap(), out);
    MaskfuseFormat.write(BoolLane.constant(true, 9), out);
    InputStream in = new ByteArrayInputStream(out.toByteArray());
    ByteBuffer bytes = ByteBuffer.wrap(out.toByteArray());
    assertEquals(Plane.empty(0), MaskfuseFormat.readPlane(in));
    assertEquals(Plane.empty(0), MaskfuseFormat.readPlane(bytes));
    assertEquals(MaskfuseFormat.readRowAddressMap(bytes), MaskfuseFormat.readRowAddressMap(in));
    assertEquals(MaskfuseFormat.readBoolLane(bytes), MaskfuseFormat.readBoolLane(in));
    assertEquals(-1, in.read());
    assertEquals(0, bytes.remaining());
  }

  @Test
  void saysWhichFaultItFound() {
    byte[] good = MaskfuseFormat.write(RunEndBool.of(new long[] {7, 1_000}, true));
    for (int size = 0; size < good.length; size++) {
      assertFault("truncated", Arrays.copyOf(good, size));
    }
    for (int bit = 0; bit < 8 * good.length; bit++) {
      byte[] bad = good.clone();
      bad[bit / 8] = (byte) (bad[bit / 8] ^ (1 << (bit % 8)));
      assertFault("corrupt", bad);
    }
    assertFault("wrong kind: expected BoolLane, found Plane", MaskfuseFormat.write(Plane.full(3)));
    assertFault("version 2 is newer", resealed(good, 4, 2));
    byte[] promisesMuch = resealed(good, 9, 0x70);
    assertTrue(Allocations.bytes(() -> assertFault("truncated", promisesMuch)) < 100_000);
  }

  private static byte[] resealed(byte[] good, int at, int value) {
    byte[] frame = good.clone();
    frame[at] = (byte) value;
    CRC32C crc = new CRC32C();
    crc.update(frame, 0, 10);
    ByteBuffer.wrap(frame).order(ByteOrder.LITTLE_ENDIAN).putInt(10, (int) crc.getValue());
    return frame;
  }

  private static void assertFault(String cause, byte[] bytes) {
    ByteBuffer buffer = ByteBuffer.wrap(bytes);
    for (Exception error :
        List.of(
            assertThrows(MalformedDataException.class, () -> MaskfuseFormat.readBoolLane(buffer)),
            assertThrows(
                MalformedDataException.class,
                () -> MaskfuseFormat.readBoolLane(new ByteArrayInputStream(bytes))))) {
      assertTrue(error.getMessage().contains(cause), error.getMessage());
    }
    assertEquals(0, buffer.position());
  }

  /** A checksum is no proof that a writer was right. */
  @Test
  void aDamagedPayloadWithTheRightChecksumGivesAnErrorOrAValidValue() {
    byte[] lane = MaskfuseFormat.write(StoredFilesTest.LANES.get("run-end"));
    byte[] map = MaskfuseFormat.write(StoredFilesTest.map());
    Seeds.forEach(
        4_000,
        random -> {
          boolean isLane = random.nextBoolean();
          byte[] good = isLane ? lane : map;
          byte[] payload = Arrays.copyOfRange(good, 14, good.length - 4);
          payload[random.nextInt(Math.min(payload.length, 80))] = (byte) random.nextInt();
          ByteBuffer bad =
              ByteBuffer.wrap(
                  Frame.write(
                      isLane ? Frame.Kind.BOOL_LANE : Frame.Kind.ROW_ADDRESS_MAP,
                      out -> out.bytes(payload)));
          try {
            if (isLane) {
              BoolLane read = MaskfuseFormat.readBoolLane(bad);
              assertEquals(read.toPlane().count(), read.trueCount());
            } else {
              RowAddressMap read = MaskfuseFormat.readRowAddressMap(bad);
              assertEquals(
                  read,
                  MaskfuseFormat.readRowAddressMap(ByteBuffer.wrap(MaskfuseFormat.write(read))));
            }
          } catch (MalformedDataException e) {
            assertEquals(0, bad.position());
          }
        });
  }

  @Test
  void aFailedWriteLeavesTheOldFileWhole(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("rows.mkf");
    MaskfuseFormat.write(Plane.full(5), file);
    try (AtomicFile next = new AtomicFile(file)) {
      next.writeAt(0, ByteBuffer.allocate(9));
      // This is what a crash now would leave.
      assertEquals(Plane.full(5), MaskfuseFormat.readPlane(file));
    }
    assertEquals(Plane.full(5), MaskfuseFormat.readPlane(file));

    // A second name for the old file shows that it was replaced, and not written over.
    Path old = Files.createLink(folder.resolve("old"), file);
    MaskfuseFormat.write(Plane.full(6), file);
    assertEquals(Plane.full(5), MaskfuseFormat.readPlane(old));
    Files.delete(old);
    assertEquals(Plane.full(6), MaskfuseFormat.readPlane(file));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
    Files.write(file, new byte[1], StandardOpenOption.APPEND);
    Refusals.assertRefused(
        MalformedDataException.class, file + ": Malformed", () -> MaskfuseFormat.readPlane(file));
  }

  @Test
  void aFileOfAnyKindReplacesAnotherAndKeepsItsPermissions(@TempDir Path folder)
      throws IOException {
    Path file = folder.resolve("value");
    BoolLane lane = BoolLane.constant(true, 9);
    MaskfuseFormat.write(lane, file);
    assertEquals(lane, MaskfuseFormat.readBoolLane(file));
    boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
    if (posix) {
      Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
    }
    MaskfuseFormat.write(RowAddressMap.of(7), file);
    assertEquals(RowAddressMap.of(7), MaskfuseFormat.readRowAddressMap(file));
    if (posix) {
      assertEquals("rwx------", PosixFilePermissions.toString(Files.getPosixFilePermissions(file)));
    }
  }
}
