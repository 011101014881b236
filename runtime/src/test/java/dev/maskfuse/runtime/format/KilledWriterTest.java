package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.maskfuse.runtime.Plane;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KilledWriterTest {
  private static final Plane OLD = Plane.builder(100).addRun(3, 9).build();
  private static final Plane NEW = Plane.of(new Random(1).longs(1 << 14).toArray(), 1 << 20);

  /** Writes half of a new value over a file, says so, and waits. */
  public static void main(String[] args) throws IOException {
    byte[] bytes = MaskfuseFormat.write(NEW);
    AtomicFiles.write(
        Path.of(args[0]),
        channel -> {
          channel.write(ByteBuffer.wrap(bytes, 0, bytes.length / 2));
          channel.force(true);
          System.out.println("half");
          System.in.readAllBytes();
        });
  }

  @Test
  void theOldFileOpensAndCanBeReplaced(@TempDir Path folder)
      throws IOException, InterruptedException {
    Path file = folder.resolve("rows");
    MaskfuseFormat.write(OLD, file);
    Process writer =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                KilledWriterTest.class.getName(),
                file.toString())
            .start();
    try (BufferedReader says = writer.inputReader(StandardCharsets.UTF_8)) {
      assertEquals("half", says.readLine());
    } finally {
      writer.toHandle().destroyForcibly();
    }
    assertNotEquals(0, writer.waitFor());
    assertEquals(OLD, MaskfuseFormat.readPlane(file));
    MaskfuseFormat.write(NEW, file);
    assertEquals(NEW, MaskfuseFormat.readPlane(file));
  }
}
