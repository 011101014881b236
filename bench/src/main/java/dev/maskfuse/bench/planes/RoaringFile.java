package dev.maskfuse.bench.planes;

import dev.maskfuse.bench.harness.Segments;
import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.roaringbitmap.RoaringBitmap;
import org.roaringbitmap.buffer.ImmutableRoaringBitmap;

/**
 * Named bitmaps in one mapped file, as a user of RoaringBitmap would keep them: a directory, then
 * their bytes.
 */
final class RoaringFile {
  private final ByteBuffer bytes;
  private final Map<String, Integer> offsets;
  private final int first;

  RoaringFile(Path path) throws IOException {
    try (FileChannel file = FileChannel.open(path)) {
      bytes = file.map(FileChannel.MapMode.READ_ONLY, 0, file.size());
    }
    int count = bytes.getInt();
    offsets = new HashMap<>(2 * count);
    for (int k = 0; k < count; k++) {
      byte[] name = new byte[bytes.get()];
      bytes.get(name);
      offsets.put(new String(name, StandardCharsets.UTF_8), bytes.getInt());
    }
    first = bytes.position();
  }

  static Path write(Map<String, RoaringBitmap> bitmaps) throws IOException {
    Path path = Segments.temporaryFile();
    try (DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Files.newOutputStream(path)))) {
      out.writeInt(bitmaps.size());
      int offset = 0;
      for (Map.Entry<String, RoaringBitmap> entry : bitmaps.entrySet()) {
        byte[] name = entry.getKey().getBytes(StandardCharsets.UTF_8);
        out.write(name.length);
        out.write(name);
        out.writeInt(offset);
        offset += entry.getValue().serializedSizeInBytes();
      }
      for (RoaringBitmap bitmap : bitmaps.values()) {
        bitmap.serialize(out);
      }
    }
    return path;
  }

  Set<String> names() {
    return offsets.keySet();
  }

  ImmutableRoaringBitmap get(String name) {
    int at = first + Objects.requireNonNull(offsets.get(name));
    return new ImmutableRoaringBitmap(bytes.slice(at, bytes.limit() - at));
  }
}
