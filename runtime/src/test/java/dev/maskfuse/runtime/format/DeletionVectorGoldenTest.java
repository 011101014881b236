package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.maskfuse.runtime.address.RowAddressMap;
import dev.maskfuse.testing.SharedData;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Files written by Iceberg, Delta and Roaring. */
class DeletionVectorGoldenTest {
  @ParameterizedTest
  @CsvSource({
    "iceberg/three-vectors.puffin, 3",
    "iceberg/wide.blob, 1",
    "delta/three-vectors.bin, 3"
  })
  void readsAndReproducesFrames(String name, int count) throws IOException {
    Path file = SharedData.path("golden/" + name);
    List<String> sets = Sidecars.sets(file);
    assertEquals(count, sets.size());
    for (String set : sets) {
      int offset = Sidecars.number(set, "offset");
      ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file)).position(offset);
      assertEquals(Sidecars.parse(set), DeletionVectorFormat.read(in));
      assertEquals(
          in.flip().position(offset),
          ByteBuffer.wrap(DeletionVectorFormat.write(Sidecars.parse(set))));
    }
  }

  @ParameterizedTest
  @CsvSource({"small, true", "wide, true", "wide-native, false"})
  void readsInline(String name, boolean portable) throws IOException {
    Path file = SharedData.path("golden/delta/inline-" + name + ".z85");
    String text = Files.readString(file);
    int size = Sidecars.number(Sidecars.sets(file).get(0), "size-in-bytes");
    RowAddressMap expected = Sidecars.read(file);
    assertEquals(expected, DeletionVectorFormat.readInline(text, size));
    if (portable) {
      assertEquals(
          new DeletionVectorFormat.Inline(text, size), DeletionVectorFormat.writeInline(expected));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"bitmap64", "portable_bitmap64"})
  void readsAndReproducesRoaring64(String name) throws IOException {
    Path file = SharedData.path("golden/roaring/" + name + ".bin");
    ByteBuffer in = ByteBuffer.wrap(Files.readAllBytes(file));
    RowAddressMap expected = Sidecars.read(file);
    assertEquals(expected, DeletionVectorFormat.readRoaring64(in));
    assertEquals(in.rewind(), ByteBuffer.wrap(DeletionVectorFormat.writeRoaring64(expected)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"bitmapwithruns", "bitmapwithoutruns", "rust-by-range", "rust-by-row"})
  void readsRoaring32AsABucket(String name) throws IOException {
    Path file = SharedData.path("golden/roaring/" + name + ".bin");
    byte[] bitmap = Files.readAllBytes(file);
    ByteBuffer in = ByteBuffer.allocate(12 + bitmap.length).put(0, (byte) 1).put(12, bitmap);
    assertEquals(Sidecars.read(file), DeletionVectorFormat.readRoaring64(in));
    assertFalse(in.hasRemaining());
  }
}
