package dev.maskfuse.arrow;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Every later release must open the deletion files of the first. Never rewrite them. */
class StoredDeletionsTest {
  private static final long LENGTH = 80_000;

  private static ByteBuffer file(String name) throws IOException {
    return ByteBuffer.wrap(Files.readAllBytes(Path.of("src/test/resources/format-v1", name)));
  }

  @Test
  void bothFormsOpen() throws IOException {
    Plane deleted = Plane.builder(LENGTH).add(1).add(70_000).build();
    assertEquals(deleted, LanceDeletions.readArrow(file("deletions.arrow"), LENGTH));
    assertEquals(deleted, LanceDeletions.readBin(file("deletions.bin"), LENGTH));
  }
}
