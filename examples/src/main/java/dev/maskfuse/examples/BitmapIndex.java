package dev.maskfuse.examples;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import org.roaringbitmap.RoaringBitmap;

/**
 * A bitmap index, read from a zip or a folder that has one text file for each bitmap.
 *
 * @param bitmaps run-optimised, in the order of the last number in each file's name
 * @param length the highest row plus one
 */
public record BitmapIndex(List<RoaringBitmap> bitmaps, long length) {
  private static final Pattern LAST_NUMBER = Pattern.compile("(\\d+)\\D*$");

  /**
   * Reads an index. Hidden files and files without a number in their name are not bitmaps.
   *
   * @throws IOException naming the file and the cause, if the index is missing or malformed
   */
  public static BitmapIndex read(Path path) throws IOException {
    if (Files.isDirectory(path)) {
      return readFolder(path, path);
    }
    if (!Files.exists(path)) {
      throw new IOException(path + ": no such file or folder");
    }
    try (FileSystem zip = FileSystems.newFileSystem(path)) {
      return readFolder(zip.getPath("/"), path);
    } catch (ProviderNotFoundException | ZipException e) {
      throw new IOException(path + ": not a folder or a readable zip file", e);
    }
  }

  /** Returns resident copies of the bitmaps. */
  public List<Plane> planes() {
    return bitmaps.stream().map(bitmap -> Plane.of(bitmap, length)).toList();
  }

  private static BitmapIndex readFolder(Path folder, Path shownAs) throws IOException {
    Map<BigInteger, Path> files = new TreeMap<>();
    try (Stream<Path> all = Files.walk(folder)) {
      for (Path file : all.filter(Files::isRegularFile).sorted().toList()) {
        Matcher number = LAST_NUMBER.matcher(file.getFileName().toString());
        if (number.find() && !isHidden(folder.relativize(file))) {
          Path rival = files.put(new BigInteger(number.group(1)), file);
          if (rival != null) {
            throw new IOException("%s and %s have the same number".formatted(rival, file));
          }
        }
      }
    }
    if (files.isEmpty()) {
      throw new IOException(shownAs + ": no files with a number in their name");
    }
    List<RoaringBitmap> bitmaps = new ArrayList<>();
    long length = 0;
    for (Path file : files.values()) {
      RoaringBitmap bitmap = RowList.read(file);
      bitmaps.add(bitmap);
      length =
          bitmap.isEmpty() ? length : Math.max(length, Integer.toUnsignedLong(bitmap.last()) + 1);
    }
    return new BitmapIndex(List.copyOf(bitmaps), length);
  }

  private static boolean isHidden(Path relative) {
    for (Path part : relative) {
      if (part.toString().startsWith(".") || part.toString().equals("__MACOSX")) {
        return true;
      }
    }
    return false;
  }
}
