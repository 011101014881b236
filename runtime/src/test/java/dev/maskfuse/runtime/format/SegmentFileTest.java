package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertIterableEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.StringLane;
import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.runtime.address.RowAddressMask;
import dev.maskfuse.runtime.address.RowIdSequence;
import dev.maskfuse.runtime.address.Run;
import dev.maskfuse.runtime.kernel.Arithmetic;
import dev.maskfuse.testing.Columns;
import dev.maskfuse.testing.Form;
import dev.maskfuse.testing.LaneSample;
import dev.maskfuse.testing.Model;
import dev.maskfuse.testing.Samples;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SegmentFileTest {
  private static final Plane PLANE = Plane.builder(5).addRun(1, 3).build();
  private static final IntLane INTS = IntLane.wrap(new int[] {3, 1, 4, 1, 5});

  private Path folder;
  private Path path;

  @BeforeEach
  void chooseAPath(@TempDir Path temporary) {
    folder = temporary;
    path = folder.resolve("rows.segment");
  }

  private List<Path> files() throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.toList();
    }
  }

  private static Map<String, Lane> lanes(int length, Random random) {
    Model valid = Samples.model(length, random);
    List<Plane> nulls = random.nextBoolean() ? List.of() : List.of(Form.any(valid, random));
    int[] ints =
        LongStream.of(Columns.integers(length, 32, random)).mapToInt(x -> (int) x).toArray();
    return Map.of(
        "ints", Columns.inAnyForm(IntLane.wrap(ints), nulls, random),
        "longs",
            Columns.inAnyForm(LongLane.wrap(Columns.integers(length, 64, random)), nulls, random),
        "doubles",
            Columns.inAnyForm(DoubleLane.wrap(Columns.doubles(length, random)), nulls, random),
        "strings", Columns.inAnyForm(Columns.strings(length, random), valid, random));
  }

  @Test
  void lanesComeBackAndCanBeWrittenAgain() {
    Seeds.forEach(
        12,
        random -> {
          int length = Seeds.pick(random, List.of(0, 1, 65, 4_097, 70_001));
          Map<String, Lane> lanes = lanes(length, random);
          Segments.write(
              path,
              length,
              writer -> {
                for (String name : new TreeSet<>(lanes.keySet())) {
                  writer.put(name, lanes.get(name));
                }
              });
          SegmentFile file = SegmentFile.open(path);
          file.verify();
          assertEquals(List.of("doubles", "ints", "longs", "strings"), List.copyOf(file.names()));
          lanes.forEach(
              (name, lane) ->
                  assertIterableEquals(Columns.rows(lane), Columns.rows(file.lane(name))));
          byte[] bytes = Files.readAllBytes(path);
          Segments.write(
              path,
              length,
              writer ->
                  writer
                      .put("doubles", file.doubleLane("doubles"))
                      .put("ints", file.intLane("ints"))
                      .put("longs", file.longLane("longs"))
                      .put("strings", file.stringLane("strings")));
          assertArrayEquals(bytes, Files.readAllBytes(path));
        });
  }

  @Test
  void planesAndBooleansComeBackFromAnyForm() {
    Seeds.forEach(
        60,
        random -> {
          long length = Samples.length(random);
          Model model = Samples.model(length, random);
          Plane plane = Form.any(model, random);
          BoolLane flags = LaneSample.of(length, random).lane();
          SegmentFile file = Segments.of(length, writer -> writer.put("p", plane).put("b", flags));
          assertEquals(length, file.length());
          assertEquals(model, Model.read(file.plane("p")));
          assertEquals(flags, file.boolLane("b"));
          assertEquals(
              Form.BUILT.make(model).sizeInBytes(), Plane.of(file.plane("p")).sizeInBytes());
        });
  }

  @Test
  void entriesMayCrossTheWindowsOfTheMapping() throws IOException {
    int length = 5 << 16;
    LongLane longs = LongLane.wrap(new Random(1).longs(length).toArray());
    Plane plane = Plane.of(new Random(2).longs(length / 64).toArray(), length);
    Segments.write(
        path,
        length,
        writer ->
            writer
                .put("a", longs)
                .put("b", plane)
                .put("c", longs.withValidity(plane))
                .put("d", plane));
    SegmentFile file = new SegmentFile(path, 530_000);
    assertEquals(List.of(plane, plane), List.of(file.plane("b"), file.plane("d")));
    assertArrayEquals(MaskfuseFormat.write(longs), MaskfuseFormat.write(file.longLane("a")));
    assertArrayEquals(
        MaskfuseFormat.write(longs.withValidity(plane)), MaskfuseFormat.write(file.longLane("c")));
  }

  @Test
  void entriesStayInTheFileUntilTheyAreCopied() throws IOException {
    int length = 1 << 19;
    Random random = new Random(1);
    Plane plane = Plane.of(random.longs(length / 64).toArray(), length);
    IntLane ints =
        IntLane.of(IntLane.wrap(random.ints(length, 0, 9_000).toArray()).withValidity(plane));
    StringLane strings =
        StringLane.wrap(ints, IntStream.range(0, 9_000).mapToObj("s%04d"::formatted).toList());
    Segments.write(path, length, writer -> writer.put("p", plane).put("i", ints).put("s", strings));
    SegmentFile file = SegmentFile.open(path);
    assertSame(file.intLane("i"), file.lane("i"));
    for (long bytes :
        List.of(
            file.plane("p").sizeInBytes(),
            file.intLane("i").sizeInBytes(),
            file.stringLane("s").sizeInBytes())) {
      assertTrue(bytes < 6_000, bytes + " bytes");
    }
    assertEquals(262_441, plane.count());
    assertEquals("zones: 8 in 14 slices; 9,000 strings; 261,847 null", file.explain("s"));
    assertEquals("spans: 2 coded; 262,441 members", file.explain("p"));

    List<Object> copies =
        List.of(
            Plane.of(file.plane("p")),
            IntLane.of(file.intLane("i")),
            StringLane.of(file.stringLane("s")));
    Files.write(path, new byte[(int) Files.size(path)], StandardOpenOption.WRITE);
    assertEquals(plane, copies.get(0));
    assertArrayEquals(MaskfuseFormat.write(ints), MaskfuseFormat.write((Lane) copies.get(1)));
    assertArrayEquals(MaskfuseFormat.write(strings), MaskfuseFormat.write((Lane) copies.get(2)));
  }

  @Test
  void aSequenceOfRowIdsCopiesAMappedPlane() throws IOException {
    int length = 1 << 16;
    Plane plane = Plane.of(new Random(1).longs(length / 64).toArray(), length);
    Segments.write(path, length, writer -> writer.put("p", plane));
    RowIdSequence ids =
        RowIdSequence.builder().rangeWithBitmap(0, SegmentFile.open(path).plane("p")).build();
    Files.write(path, new byte[(int) Files.size(path)], StandardOpenOption.WRITE);
    assertEquals(
        List.of(new Run(100, 101)),
        ids.offsetRuns(RowAddressMask.allow(RowAddressMap.of(plane.select(100)))));
  }

  @Test
  void onlyACommitTouchesTheOldFileAndNotEvenThatItsReaders() throws IOException {
    SegmentFile old = SegmentFile.open(Segments.write(path, 5, writer -> writer.put("a", INTS)));
    try (SegmentFile.Writer writer = SegmentFile.writer(path, 5)) {
      writer.put("b", PLANE);
    }
    assertEquals(List.of(path), files());
    assertEquals(Set.of("a"), SegmentFile.open(path).names());
    Segments.write(path, 5, writer -> writer.put("b", PLANE));
    assertEquals(List.of(path), files());
    assertEquals(PLANE, SegmentFile.open(path).plane("b"));
    assertEquals(Columns.rows(INTS), Columns.rows(old.intLane("a")));
  }

  @Test
  void aRefusedEntryLeavesTheWriterAsItWas() throws IOException {
    int length = 3 << 16;
    long[] values = new Random(1).longs(length, 0, 1L << 40).toArray();
    values[length - 1] = Long.MAX_VALUE;
    LongLane overflows = Arithmetic.PLUS.of(LongLane.wrap(values), 1);
    Plane plane = Plane.full(length);
    SegmentFile.Writer writer = SegmentFile.writer(path, length).put("a", plane);
    assertRefused(ArithmeticException.class, "overflows", () -> writer.put("b", overflows));
    assertRefused("already has an entry \"a\"", () -> writer.put("a", plane));
    assertRefused("\"b\" has 5 rows, and the file has 196608", () -> writer.put("b", INTS));
    assertRefused("1000 bytes", () -> writer.put("\u00e9".repeat(501), plane));
    assertRefused("surrogate", () -> writer.put("\ud83d", plane));
    writer.put("b", plane).commit();
    assertRefused(IllegalStateException.class, "been committed", () -> writer.put("c", plane));
    writer.close();
    assertRefused(IllegalStateException.class, "been committed", writer::commit);
    assertArrayEquals(
        Files.readAllBytes(
            Segments.write(
                folder.resolve("clean"), length, clean -> clean.put("a", plane).put("b", plane))),
        Files.readAllBytes(path));
  }

  @Test
  void aWrongNameOrKindOrFileIsNamed() throws IOException {
    SegmentFile file =
        SegmentFile.open(Segments.write(path, 5, writer -> writer.put("a", INTS).put("b", PLANE)));
    assertEquals(SegmentFile.Kind.INT_LANE, file.kind("a"));
    assertRefused("rows.segment has no entry \"c\". It has [a, b]", () -> file.plane("c"));
    assertRefused("expected LongLane, found IntLane", () -> file.longLane("a"));
    assertRefused("expected lane, found Plane", () -> file.lane("b"));
    assertRefused("Length -1", () -> SegmentFile.writer(path, -1));
    assertRefused(FileSystemException.class, "Is a directory", () -> SegmentFile.writer(folder, 5));
    assertRefused(FileSystemException.class, "Is a directory", () -> SegmentFile.open(folder));
    assertRefused(
        MalformedDataException.class, "found SegmentFile", () -> MaskfuseFormat.readPlane(path));
    MaskfuseFormat.write(PLANE, path);
    assertRefused(
        MalformedDataException.class,
        "expected SegmentFile, found Plane",
        () -> SegmentFile.open(path));
  }

  @Test
  void everyDamagedByteAndEveryCutIsFoundAndNamed() throws IOException {
    Segments.write(path, 5, writer -> writer.put("a", INTS).put("b", PLANE));
    byte[] bytes = Files.readAllBytes(path);
    long endOfA = 42 + SegmentFile.open(path).sizeInBytes("a");
    long endOfB = endOfA + SegmentFile.open(path).sizeInBytes("b");
    for (int at = 0; at < bytes.length; at++) {
      Path cut = Files.write(folder.resolve("cut " + at), Arrays.copyOf(bytes, at));
      assertRefused(MalformedDataException.class, "truncated", () -> SegmentFile.open(cut));
      byte[] damaged = bytes.clone();
      damaged[at] ^= 4;
      Path other = Files.write(folder.resolve("damaged " + at), damaged);
      if (at < 42 || at >= endOfB) {
        assertRefused(
            MalformedDataException.class, other.toString(), () -> SegmentFile.open(other));
        continue;
      }
      SegmentFile file = SegmentFile.open(other);
      String name = at < endOfA ? "a" : "b";
      assertRefused(
          MalformedDataException.class, "\"%s\" of %s".formatted(name, other), file::verify);
      assertRefused(MalformedDataException.class, "fails its checksum", () -> file.explain(name));
      assertFalse(file.explain(at < endOfA ? "b" : "a").isEmpty());
    }
    Path longer = Files.write(folder.resolve("longer"), Arrays.copyOf(bytes, bytes.length + 1));
    assertRefused(MalformedDataException.class, "overlong", () -> SegmentFile.open(longer));
    bytes[4] = 2;
    ByteBuffer.wrap(bytes)
        .order(ByteOrder.LITTLE_ENDIAN)
        .putInt(10, Segments.checksum(Arrays.copyOf(bytes, 10)));
    Path newer = Files.write(folder.resolve("newer"), bytes);
    assertRefused(
        MalformedDataException.class, "version 2 is newer", () -> SegmentFile.open(newer));
  }
}
