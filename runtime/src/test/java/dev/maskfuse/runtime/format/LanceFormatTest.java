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
import dev.maskfuse.runtime.internal.bytes.ByteSource;
import dev.maskfuse.runtime.internal.bytes.PortableRoaring;
import dev.maskfuse.testing.Allocations;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.roaringbitmap.RoaringBitmap;

class LanceFormatTest {
  @ParameterizedTest
  @CsvSource({"one, true", "mixed, true", "ranges, true", "full-noruns, true", "full-runs, false"})
  void readsWhatLanceWroteAndWritesTheSameBytes(String name, boolean runFree) throws IOException {
    Path file = SharedData.path("golden/lance/treemap-" + name + ".bin");
    byte[] bytes = Files.readAllBytes(file);
    RowAddressMap expected = Sidecars.read(file);
    assertEquals(expected, LanceFormat.read(ByteBuffer.wrap(bytes)));
    assertArrayEquals(
        bytes, runFree ? LanceFormat.writeWithoutRuns(expected) : LanceFormat.write(expected));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bitmapwithruns", "bitmapwithoutruns", "rust-by-range", "rust-by-row"})
  void readsOtherImplementationsBitmaps(String name) throws IOException {
    Path file = SharedData.path("golden/roaring/" + name + ".bin");
    RoaringBitmap bitmap =
        ByteSource.read(ByteBuffer.wrap(Files.readAllBytes(file)), PortableRoaring::read);
    assertEquals(Sidecars.read(file).selection(0).orElseThrow(), RowSelection.of(bitmap));
  }

  @Test
  void bytesDependOnContentAlone() {
    Seeds.forEach(
        80,
        random -> {
          Model model = Samples.model(random.nextInt(300_000), random);
          RowAddressMap byRuns = new RowAddressMap();
          RowAddressMap byRows = new RowAddressMap();
          model.forEachRun((start, end) -> byRuns.insertRun(1L << 31, start, end));
          byRuns.forEachAddress(byRows::insert);
          List.of(byRuns, byRows).forEach(map -> map.insertFragment(3));
          assertArrayEquals(LanceFormat.write(byRuns), LanceFormat.write(byRows));
          assertArrayEquals(
              LanceFormat.writeWithoutRuns(byRuns), LanceFormat.writeWithoutRuns(byRows));
          for (byte[] bytes :
              List.of(LanceFormat.write(byRuns), LanceFormat.writeWithoutRuns(byRuns))) {
            RowAddressMap back = LanceFormat.read(ByteBuffer.wrap(bytes));
            assertEquals(byRuns, back);
            assertFalse(back.selection(1L << 31).orElse(null) instanceof RowSelection.Runs);
          }
        });
  }

  @Test
  void emptyMapsBackToBackAreReadInTurn() {
    byte[] empty = LanceFormat.write(new RowAddressMap());
    ByteBuffer bytes = ByteBuffer.allocateDirect(9).put((byte) 1).put(empty).put(empty).position(1);
    assertTrue(LanceFormat.read(bytes).isEmpty());
    assertTrue(LanceFormat.read(bytes).isEmpty());
    assertEquals(0, bytes.remaining());
    assertEquals(ByteOrder.BIG_ENDIAN, bytes.order());
  }

  @Test
  void anOpenEndedSelectionNeedsRunsOrALength() {
    RowAddressMap map = new RowAddressMap();
    map.insertFragment(9);
    map.remove(RowAddress.of(9, 5));
    Exception error =
        assertThrows(IllegalArgumentException.class, () -> LanceFormat.writeWithoutRuns(map));
    assertTrue(error.getMessage().matches("Fragment 9 .*resolve.*"), error.getMessage());
    assertEquals(
        map.resolve(f -> Plane.MAX_LENGTH),
        LanceFormat.read(ByteBuffer.wrap(LanceFormat.write(map))));

    RowAddressMap huge = new RowAddressMap();
    huge.insertRange(0, 5L << 32);
    assertThrows(IllegalArgumentException.class, () -> LanceFormat.writeWithoutRuns(huge));
  }

  @ParameterizedTest
  @CsvSource({
    "ffffffff, truncated",
    "01000000 00000000 ffffff7f, truncated",
    "02000000 05000000 00000000 05000000 00000000, fragment 5 follows fragment 5",
    "01000000 ffffffff 00000000, reserved",
    "01000000 00000000 04000000 01020304, not a Roaring cookie",
    "01000000 00000000 08000000 3a300000 ffffff7f, cannot have",
    "01000000 00000000 09000000 3a300000 00000000 00, unexpected bytes",
    "01000000 00000000 14000000 3a300000 01000000 00000100 10000000 05000500, do not ascend",
    "01000000 00000000 12000000 3a300000 01000000 00000000 11000000 0500, stated offset",
    "01000000 00000000 11000000 3b300100 00 01000000 01000000 05000500, container 1 follows container 1",
    "01000000 00000000 0f000000 3b300000 01 00000100 0100 ffff0100, leaves its container",
    "01000000 00000000 13000000 3b300000 01 00000100 0200 05000000 06000000, touches",
    "01000000 00000000 0f000000 3b300000 01 00000100 0100 05000500, not the stated 2"
  })
  void namesWhatIsWrong(String hex, String cause) {
    ByteBuffer bytes = ByteBuffer.wrap(HexFormat.of().parseHex(hex.replace(" ", "")));
    Runnable read =
        () -> {
          Exception error =
              assertThrows(MalformedDataException.class, () -> LanceFormat.read(bytes));
          assertTrue(error.getMessage().contains(cause), error.getMessage());
        };
    assertTrue(Allocations.bytes(read) < 100_000);
    assertEquals(0, bytes.position());
  }

  @Test
  void damagedBytesGiveAnErrorOrAValidMap() {
    RowAddressMap map = RowAddressMap.of(1, 9, 70_000, 1L << 32);
    map.insertRun(0, 200_000, 330_000);
    LongStream.range(0, 5_000).forEach(i -> map.insert(400_000 + 2 * i));
    byte[] good = LanceFormat.write(map);
    for (int at = 0; at < good.length; at++) {
      ByteBuffer truncated = ByteBuffer.wrap(good, 0, at);
      assertThrows(MalformedDataException.class, () -> LanceFormat.read(truncated));
    }
    Seeds.forEach(
        3_000,
        random -> {
          byte[] bad = good.clone();
          int at = random.nextBoolean() ? random.nextInt(100) : random.nextInt(bad.length);
          bad[at] = (byte) (bad[at] ^ (1 << random.nextInt(8)));
          try {
            RowAddressMap read = LanceFormat.read(ByteBuffer.wrap(bad));
            long[] rows = {0};
            read.forEachRun(f -> Plane.MAX_LENGTH, (f, start, end) -> rows[0] += end - start);
            assertEquals(read.count(f -> Plane.MAX_LENGTH), rows[0]);
          } catch (MalformedDataException e) {
            assertTrue(e.offset() <= bad.length);
          }
        });
  }
}
