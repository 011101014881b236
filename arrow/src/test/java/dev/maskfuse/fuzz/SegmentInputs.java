package dev.maskfuse.fuzz;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.format.SegmentFile;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;

/**
 * Segment files as a fuzzer gives them. Way 0 is a whole file; 1 is a directory, for one empty
 * plane; the others are a kind, a length and an entry.
 */
final class SegmentInputs {
  private static final int HEADER = 42;
  private static final int PREFIX = 1 + Integer.BYTES;

  private SegmentInputs() {}

  /** Returns the last entry, having verified all. */
  static Object read(int way, byte[] body) throws IOException {
    ByteBuffer prefix = ByteBuffer.wrap(Arrays.copyOf(body, PREFIX));
    byte[] bytes =
        switch (way) {
          case 0 -> body;
          case 1 -> Segments.withDirectory(9, new byte[1], body);
          default ->
              Segments.withEntry(
                  prefix.get(),
                  Integer.toUnsignedLong(prefix.getInt()) + way - 2,
                  Arrays.copyOfRange(body, Math.min(PREFIX, body.length), body.length));
        };
    Path path = Files.write(Files.createTempFile("segment", null), bytes);
    try {
      SegmentFile file = SegmentFile.open(path);
      file.verify();
      Object last = Plane.empty(0);
      for (String name : file.names()) {
        last = file.kind(name) == SegmentFile.Kind.PLANE ? file.plane(name) : file.lane(name);
      }
      return last;
    } finally {
      Files.delete(path);
    }
  }

  static List<byte[]> samples(Plane plane, Lane lane) throws IOException {
    byte[] empty = write(9, writer -> writer.put("name", Plane.empty(9)));
    byte[] ofLane = write(lane.length(), writer -> writer.put("", lane));
    return List.of(
        Reader.input(0, ofLane),
        Reader.input(1, Arrays.copyOfRange(empty, HEADER + 1, empty.length)),
        ofEntry(ofLane),
        ofEntry(write(plane.length(), writer -> writer.put("", plane))));
  }

  private static byte[] write(long length, Segments.Content content) throws IOException {
    Path path = Files.createTempFile("segment", null);
    try {
      return Files.readAllBytes(Segments.write(path, length, content));
    } finally {
      Files.delete(path);
    }
  }

  private static byte[] ofEntry(byte[] file) {
    ByteBuffer fields = ByteBuffer.wrap(file).order(ByteOrder.LITTLE_ENDIAN);
    int directory = (int) fields.getLong(22);
    ByteBuffer body = ByteBuffer.allocate(PREFIX + directory - HEADER).put(file[directory + 1]);
    return Reader.input(
        2, body.putInt(fields.getInt(14)).put(file, HEADER, directory - HEADER).array());
  }
}
