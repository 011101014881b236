package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import java.io.IOException;
import java.lang.management.BufferPoolMXBean;
import java.lang.management.ManagementFactory;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AtomicFileTest {
  @Test
  void aFileSystemThatOpensNoFolderStillTakesAFile(@TempDir Path folder) throws IOException {
    Plane plane = Plane.full(9).without(4);
    try (FileSystem zip =
        FileSystems.newFileSystem(folder.resolve("planes.zip"), Map.of("create", true))) {
      Path file = Files.createDirectory(zip.getPath("planes")).resolve("live");
      MaskfuseFormat.write(plane, file);
      assertEquals(plane, MaskfuseFormat.readPlane(file));
    }
  }

  @Test
  void aMissingFolderIsNamedByTheCallersPath(@TempDir Path folder) {
    Path file = folder.resolve("missing/live");
    NoSuchFileException refusal =
        assertThrows(NoSuchFileException.class, () -> SegmentFile.writer(file, 1));
    assertEquals(file.toString(), refusal.getFile());
  }

  @Test
  void aLargeFileLeavesNoCopyOutsideTheHeap(@TempDir Path folder) throws IOException {
    byte[] bytes = new byte[(16 << 20) + 5];
    new Random(1).nextBytes(bytes);
    long before = directBytes();
    AtomicFile.write(folder.resolve("large"), bytes);
    long kept = directBytes() - before;
    assertTrue(kept < bytes.length / 4, kept + " bytes");
    assertArrayEquals(bytes, Files.readAllBytes(folder.resolve("large")));
  }

  private static long directBytes() {
    return ManagementFactory.getPlatformMXBeans(BufferPoolMXBean.class).stream()
        .filter(pool -> pool.getName().equals("direct"))
        .mapToLong(BufferPoolMXBean::getMemoryUsed)
        .sum();
  }
}
