package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunEndBool;
import dev.maskfuse.runtime.address.RowAddress;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.StoredValues;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/** Every later release must open these version-1 files. Never rewrite them. */
class StoredFilesTest {
  private static final Path FOLDER = Path.of("src/test/resources/format-v1");

  static final Map<String, Plane> PLANES =
      Map.of(
          "empty", Plane.empty(0),
          "full", Plane.full(Plane.MAX_LENGTH),
          "packed", rows(77, row -> row % 3 == 0),
          "runs", Form.BUILT.make(Model.of(Plane.MAX_LENGTH, 5, 9, 1L << 31, Plane.MAX_LENGTH)));

  static final Map<String, BoolLane> LANES =
      Map.of(
          "constant", BoolLane.constant(true, 1_000),
          "packed",
              BoolLane.packed(rows(130, row -> row % 2 == 0))
                  .withValidity(rows(130, row -> row % 5 != 0)),
          "run-end",
              RunEndBool.of(LongStream.rangeClosed(1, 70).map(i -> 3 * i * i).toArray(), true)
                  .withValidity(rows(14_700, row -> row != 8)));

  private static Plane rows(long length, LongPredicate member) {
    return Form.BUILT.make(Model.ofRows(length, member));
  }

  /** Fragments 0 to 4 are Partial, Runs, Full, open-ended Partial and open-ended Runs. */
  static RowAddressMap map() {
    RowAddressMap taken = RowAddressMap.of(RowAddress.of(3, 5));
    taken.insertRun(4, 100, 200);
    RowAddressMap map =
        RowAddressMap.of(1, 70_000, RowAddress.of(RowAddress.MAX_FRAGMENT, 0xFFFF_FFFFL));
    map.insertRun(1, 10, 10_000_000);
    LongStream.of(2, 3, 4).forEach(map::insertFragment);
    return map.andNot(taken);
  }

  @Test
  void planesAndLanesOpen() throws IOException {
    for (Map.Entry<String, Plane> plane : PLANES.entrySet()) {
      assertEquals(
          plane.getValue(),
          MaskfuseFormat.readPlane(FOLDER.resolve("plane-" + plane.getKey() + ".mkf")));
    }
    for (Map.Entry<String, BoolLane> lane : LANES.entrySet()) {
      BoolLane read = MaskfuseFormat.readBoolLane(FOLDER.resolve("lane-" + lane.getKey() + ".mkf"));
      assertEquals(lane.getValue(), read);
      assertEquals(lane.getValue().encoding(), read.encoding());
    }
  }

  @Test
  void aMapOpensWithItsVariants() throws IOException {
    ByteBuffer fresh = ByteBuffer.wrap(MaskfuseFormat.write(map()));
    for (RowAddressMap read :
        List.of(
            MaskfuseFormat.readRowAddressMap(FOLDER.resolve("map.mkf")),
            MaskfuseFormat.readRowAddressMap(fresh))) {
      assertEquals(map(), read);
      assertEquals(
          "{0=Partial[2 rows], 1=Runs[9999990 rows], 2=Full, 3=Partial[all but 1 rows],"
              + " 4=Runs[all but 100 rows], 4294967294=Partial[1 rows]}",
          read.toString());
    }
  }

  @Test
  void otherSystemsFormsOpen() throws IOException {
    RowAddressMap map = StoredValues.listed();
    assertEquals(map, LanceFormat.read(file("lance.bin")));
    assertEquals(map, LanceFormat.read(file("lance-without-runs.bin")));
    assertEquals(map, DeletionVectorFormat.read(file("deletion-vector.bin")));
    assertEquals(map, DeletionVectorFormat.readRoaring64(file("roaring64.bin")));
    assertEquals(
        map,
        DeletionVectorFormat.readInline(
            Files.readString(FOLDER.resolve("deletion-vector.z85")), 143));
    assertEquals(
        RowAddressMap.of(Long.MAX_VALUE),
        DeletionVectorFormat.read(file("deletion-vector-highest.bin")));
  }

  private static ByteBuffer file(String name) throws IOException {
    return ByteBuffer.wrap(Files.readAllBytes(FOLDER.resolve(name)));
  }
}
