package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.roaringbitmap.RoaringBitmap;

class BitmapIndexTest {
  @TempDir Path folder;

  @Test
  void readsAFolderOrAZipInTheOrderOfTheFilesNumbers() throws IOException {
    Map<String, String> files =
        Map.of(
            "index1881/x.csv10.txt", "4294967295\n",
            "index1881/x.csv2.txt", "1,5\n",
            "index1881/x.csv3.txt", "",
            "index1881/README.md", "About this index",
            "__MACOSX/index1881/._x.csv2.txt", "junk");
    Path zip = folder.resolve("index.zip");
    try (ZipOutputStream out = new ZipOutputStream(Files.newOutputStream(zip))) {
      for (Map.Entry<String, String> file : files.entrySet()) {
        Path plain = folder.resolve("plain").resolve(file.getKey());
        Files.createDirectories(plain.getParent());
        Files.writeString(plain, file.getValue());
        out.putNextEntry(new ZipEntry(file.getKey()));
        Files.copy(plain, out);
      }
    }
    BitmapIndex expected =
        new BitmapIndex(
            List.of(RoaringBitmap.bitmapOf(1, 5), new RoaringBitmap(), RoaringBitmap.bitmapOf(-1)),
            1L << 32);
    assertEquals(expected, BitmapIndex.read(zip));
    assertEquals(expected, BitmapIndex.read(folder.resolve("plain")));
  }

  @Test
  void readsTextFilesWithoutANumberLastAndSaysWhatItSkips() throws IOException {
    for (String name : List.of("README.txt", "Thumbs.db", "_SUCCESS", ".hidden.txt")) {
      Files.writeString(folder.resolve(name), "9");
    }
    Files.writeString(folder.resolve("red.txt"), "3");
    Files.writeString(folder.resolve("blue.CSV"), "2");
    Files.writeString(folder.resolve("x7.dat"), "1");
    List<String> notes = new ArrayList<>();
    assertEquals(oneRowEach(1, 2, 3), BitmapIndex.read(folder, notes::add).bitmaps());
    assertEquals(
        Stream.of("README.txt", "Thumbs.db", "_SUCCESS")
            .map(name -> "Skipped " + folder.resolve(name) + ". " + BitmapNames.RULE)
            .toList(),
        notes);
  }

  @Test
  @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Making a link takes a privilege")
  void followsLinksAndNamesThoseThatLeadNowhere() throws IOException {
    Path index = Files.createDirectory(folder.resolve(".index"));
    Path more = Files.createDirectory(folder.resolve("more"));
    Files.writeString(index.resolve("1.txt"), "1");
    Files.writeString(more.resolve("2.txt"), "2");
    Files.createSymbolicLink(index.resolve("part"), more);
    Files.createSymbolicLink(index.resolve(".loop"), index);
    Path link = Files.createSymbolicLink(folder.resolve("link"), index);
    assertEquals(oneRowEach(1, 2), BitmapIndex.read(link).bitmaps());
    assertEquals(oneRowEach(1, 2), BitmapIndex.read(index.resolve(".")).bitmaps());

    Path loop = Files.createSymbolicLink(more.resolve("up"), index);
    assertRefused(link, "up: a link to a folder that contains it");
    Files.delete(loop);
    Files.createSymbolicLink(more.resolve("lost"), folder.resolve("absent"));
    assertRefused(link, "lost: a broken link");
  }

  @Test
  void readsEntriesAsOtherToolsNameThem() throws IOException {
    byte[] zip =
        Zips.of(
            ZipEntry.DEFLATED,
            "./",
            "",
            "./1.txt",
            "1",
            "/a//2.txt",
            "2",
            "b9\\",
            "",
            "b9\\3.txt",
            "3",
            "../4.txt",
            "4",
            "b9\\.git\\5.txt",
            "junk",
            "caf\u00e9.txt",
            "5");
    assertEquals(oneRowEach(1, 2, 3, 4, 5), BitmapIndex.read(save(zip)).bitmaps());
    assertRefused(save(Zips.of(ZipEntry.STORED, "a.txt", "1", "./a.txt", "2")), "the same name");
  }

  @Test
  void refusesADamagedZip() throws IOException {
    byte[] zip = Zips.of(ZipEntry.STORED, "1.txt", "1,5,70");
    assertRefused(save(Arrays.copyOf(zip, zip.length - 30)), "not a folder or a readable zip");
    zip[new String(zip, StandardCharsets.ISO_8859_1).indexOf("5,70")] = '6';
    assertRefused(save(zip), "entry 1.txt: the zip is damaged");
  }

  @Test
  void namesWhatIsWrongWithAnIndex() throws IOException {
    assertRefused(folder.resolve("absent"), "no such file");
    assertRefused(folder, "no bitmaps");
    assertRefused(
        Files.writeString(folder.resolve("a1.zip"), "1"), "not a folder or a readable zip");
    Files.writeString(folder.resolve("b1.txt"), "1");
    assertRefused(folder, "have the same number");
    assertRefused(save(Zips.of(ZipEntry.STORED, "1.txt", "1,x")), ".zip, entry 1.txt, line 1");
  }

  private Path save(byte[] zip) throws IOException {
    return Files.write(Files.createTempFile(folder, "index", ".zip"), zip);
  }

  private static List<RoaringBitmap> oneRowEach(int... rows) {
    return Arrays.stream(rows).mapToObj(row -> RoaringBitmap.bitmapOf(row)).toList();
  }

  private static void assertRefused(Path path, String cause) {
    String message = assertThrows(IOException.class, () -> BitmapIndex.read(path)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
