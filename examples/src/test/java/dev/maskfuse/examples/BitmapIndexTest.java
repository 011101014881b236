package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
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

  @ParameterizedTest
  @ValueSource(strings = {"1,5,70", "\ufeff1, 5, 70,\r\n\r\n", "\"1\";\"5\";\"70\"", "1\n5\t70 "})
  void readsRowsAsPeopleSaveThem(String text) throws IOException {
    for (var charset : List.of(StandardCharsets.UTF_8, StandardCharsets.UTF_16)) {
      Files.writeString(folder.resolve("0.txt"), text, charset);
      assertEquals(List.of(RoaringBitmap.bitmapOf(1, 5, 70)), BitmapIndex.read(folder).bitmaps());
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1,x | \"x\" is not a row",
        "-1 | \"-1\" is not a row",
        "4294967296 | is not a row",
        "1,005 | is not a row",
        "3,\"17,250\" | is not a row",
        "7,1,234 | line 1: \"1\" does not ascend from 7"
      })
  void namesWhatIsWrongWithAFile(String text, String cause) throws IOException {
    Files.writeString(folder.resolve("0.txt"), text);
    assertRefused(folder, cause);
  }

  @Test
  void namesWhatIsWrongWithAnIndex() throws IOException {
    assertRefused(folder.resolve("absent"), "no such file");
    assertRefused(folder, "no files with a number");
    assertRefused(
        Files.writeString(folder.resolve("a1.zip"), "1"), "not a folder or a readable zip");
    Files.writeString(folder.resolve("b1.txt"), "1");
    assertRefused(folder, "have the same number");
  }

  private static void assertRefused(Path path, String cause) {
    String message = assertThrows(IOException.class, () -> BitmapIndex.read(path)).getMessage();
    assertTrue(message.contains(cause), message);
  }
}
