package dev.maskfuse.examples;

import java.io.Closeable;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Lists the files in a zip, and checks each as it is read, which {@link ZipFile} does not. */
final class IndexZip implements Closeable {
  /** The format's encoding for names that are not marked as UTF-8. It accepts any bytes. */
  private static final Charset NAMES = Charset.forName("IBM437");

  private final Path path;
  private final ZipFile zip;

  private IndexZip(Path path, ZipFile zip) {
    this.path = path;
    this.zip = zip;
  }

  static IndexZip open(Path path) throws IOException {
    if (!Files.isRegularFile(path)) {
      throw new IOException(path + ": not a folder or a regular file");
    }
    try {
      return new IndexZip(path, new ZipFile(path.toFile(), NAMES));
    } catch (IOException e) {
      throw unreadable(path, e);
    }
  }

  /** Returns files that can be read until this is closed. */
  List<IndexFile> files() throws IOException {
    List<IndexFile> files = new ArrayList<>();
    for (ZipEntry entry : entries()) {
      // Some Windows tools write backslashes.
      String name = entry.getName().replace('\\', '/');
      List<String> names =
          Stream.of(name.split("/")).filter(part -> !part.matches("\\.{0,2}")).toList();
      if (!name.endsWith("/") && names.stream().noneMatch(IndexFile::isHidden)) {
        String place = path + ", entry " + entry.getName();
        files.add(
            new IndexFile(
                String.join("/", names), place, entry.getSize(), () -> read(entry, place)));
      }
    }
    return files;
  }

  private List<? extends ZipEntry> entries() throws IOException {
    try {
      return Collections.list(zip.entries());
    } catch (IllegalArgumentException badText) {
      throw unreadable(path, badText);
    }
  }

  private byte[] read(ZipEntry entry, String place) throws IOException {
    CRC32 checksum = new CRC32();
    byte[] bytes;
    try (InputStream in = new CheckedInputStream(zip.getInputStream(entry), checksum)) {
      bytes = in.readNBytes((int) entry.getSize() + 1);
    } catch (IOException e) {
      throw new IOException(place + ": the zip is damaged: " + e.getMessage(), e);
    }
    if (bytes.length != entry.getSize() || checksum.getValue() != entry.getCrc()) {
      throw new IOException(
          place + ": the zip is damaged: the bytes do not match their size and checksum");
    }
    return bytes;
  }

  private static IOException unreadable(Path path, Exception cause) {
    return new IOException(
        path + ": not a folder or a readable zip file: " + cause.getMessage(), cause);
  }

  @Override
  public void close() throws IOException {
    zip.close();
  }
}
