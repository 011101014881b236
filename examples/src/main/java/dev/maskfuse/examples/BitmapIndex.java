package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.roaringbitmap.RoaringBitmap;

/**
 * A bitmap index, read from a zip or a folder that has one text file for each bitmap.
 *
 * @param bitmaps run-optimised, in the order of the last number in each file's name, and then those
 *     without a number, in the order of their paths
 * @param length the highest row plus one
 */
public record BitmapIndex(List<RoaringBitmap> bitmaps, long length) {
  /**
   * Reads an index, following links and checking a zip's checksums. A file is a bitmap if its name
   * has a number, or ends in {@code .txt}, {@code .csv} or {@code .tsv} and is not that of a README
   * or a licence. Hidden files are ignored. Any other file, and any heading above a file's rows, is
   * skipped with a line on standard error.
   *
   * @throws IOException naming the file and the cause, if the index is missing or malformed
   */
  public static BitmapIndex read(Path path) throws IOException {
    return read(path, System.err::println);
  }

  /** Reads an index, and tells {@code notes} what it skips. */
  static BitmapIndex read(Path path, Consumer<String> notes) throws IOException {
    if (Files.isDirectory(path)) {
      return read(path, IndexFolder.files(path), notes);
    }
    if (!Files.exists(path)) {
      throw new IOException(path + ": no such file or folder");
    }
    try (IndexZip zip = IndexZip.open(path)) {
      return read(path, zip.files(), notes);
    }
  }

  private static BitmapIndex read(Path index, List<IndexFile> all, Consumer<String> notes)
      throws IOException {
    List<RoaringBitmap> bitmaps = new ArrayList<>();
    long length = 0;
    for (IndexFile file : BitmapNames.inOrder(all, notes)) {
      RoaringBitmap bitmap = RowList.read(file.place(), file.read(), notes);
      bitmaps.add(bitmap);
      length =
          bitmap.isEmpty() ? length : Math.max(length, Integer.toUnsignedLong(bitmap.last()) + 1);
    }
    if (bitmaps.isEmpty()) {
      throw new IOException(index + ": no bitmaps. " + BitmapNames.RULE);
    }
    return new BitmapIndex(List.copyOf(bitmaps), length);
  }

  /** Returns resident copies of the bitmaps. */
  public List<Plane> planes() {
    return bitmaps.stream().map(bitmap -> Plane.of(bitmap, length)).toList();
  }
}
