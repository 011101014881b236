package dev.maskfuse.testing;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32C;

/** Passes planes and lanes through segment files. */
@SuppressWarnings("ByteBufferBackingArray") // Each buffer comes from little().
public final class Segments {
  /** Puts some entries. */
  public interface Content {
    void putInto(SegmentFile.Writer writer) throws IOException;
  }

  private Segments() {}

  /** Creates or replaces a file, and returns its path. */
  public static Path write(Path path, long length, Content content) throws IOException {
    try (SegmentFile.Writer writer = SegmentFile.writer(path, length)) {
      content.putInto(writer);
      writer.commit();
    }
    return path;
  }

  /** Returns an open file that has been deleted. */
  public static SegmentFile of(long length, Content content) {
    try {
      Path path = Files.createTempFile("segment", null);
      try {
        return SegmentFile.open(write(path, length, content));
      } finally {
        Files.delete(path);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  public static Plane mapped(Plane plane) {
    return of(plane.length(), writer -> writer.put("", plane)).plane("");
  }

  public static Lane mapped(Lane lane) {
    return of(lane.length(), writer -> writer.put("", lane)).lane("");
  }

  /**
   * Returns a file of one entry with no name, made as docs/format.md says, with the right
   * checksums.
   */
  public static byte[] withEntry(int kind, long length, byte[] entry) {
    ByteBuffer directory = little(16).put((byte) 1).put((byte) kind).put((byte) 0);
    int size = entry.length;
    for (; size >= 0x80; size >>>= 7) {
      directory.put((byte) (size | 0x80));
    }
    directory.put((byte) size).putInt(checksum(entry));
    return withDirectory(length, entry, Arrays.copyOf(directory.array(), directory.position()));
  }

  /** Does the same for any entries and directory. */
  public static byte[] withDirectory(long length, byte[] entries, byte[] directory) {
    ByteBuffer fields =
        little(24)
            .putLong(length)
            .putLong(42L + entries.length)
            .putInt(directory.length)
            .putInt(checksum(directory));
    return little(42 + entries.length + directory.length)
        .put(framed(11, fields.array()))
        .put(entries)
        .put(directory)
        .array();
  }

  /** Returns a frame of version 1. */
  public static byte[] framed(int kind, byte[] payload) {
    ByteBuffer frame = little(payload.length + 18).put("MSKF".getBytes(StandardCharsets.US_ASCII));
    frame.put((byte) 1).put((byte) kind).putInt(payload.length);
    frame.putInt(checksum(Arrays.copyOf(frame.array(), frame.position())));
    return frame.put(payload).putInt(checksum(payload)).array();
  }

  public static int checksum(byte[] bytes) {
    CRC32C crc = new CRC32C();
    crc.update(bytes);
    return (int) crc.getValue();
  }

  private static ByteBuffer little(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
  }
}
