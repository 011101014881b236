package dev.maskfuse.runtime.format;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Jvm;
import dev.maskfuse.testing.Seeds;
import dev.maskfuse.testing.Segments;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a real process leaves behind when it is killed, runs out of room, or has its file cut short.
 */
class CrashTest {
  private static final int ROWS = 1 << 18;
  private static final int ENTRIES = 6;

  private Path folder;
  private Path file;

  @BeforeEach
  void writeTheOldFile(@TempDir Path temporary) throws IOException {
    folder = temporary;
    file = Segments.write(folder.resolve("rows"), ROWS, writer -> put(writer, 0, step -> {}));
  }

  private static long[] words(long version, int entry) {
    return new SplittableRandom(ENTRIES * version + entry).longs(ROWS / 64).toArray();
  }

  private static void put(SegmentFile.Writer writer, long version, Consumer<String> steps)
      throws IOException {
    writer.put("version", Plane.empty(ROWS).with(version));
    for (int entry = 0; entry < ENTRIES; entry++) {
      writer.put("entry " + entry, Plane.wrap(words(version, entry), ROWS));
      steps.accept("put");
    }
  }

  /** Returns the version in a file, which must be all of that version. */
  private static long wholeVersion(SegmentFile segment) {
    segment.verify();
    long version = segment.plane("version").select(0);
    for (int entry = 0; entry < ENTRIES; entry++) {
      assertEquals(Plane.wrap(words(version, entry), ROWS), segment.plane("entry " + entry));
    }
    return version;
  }

  /** Writes one version after another, and names each step once it is done. */
  static final class Rewriter {
    private Rewriter() {}

    public static void main(String[] args) throws IOException {
      for (long version = 1; version < ROWS; version++) {
        try (SegmentFile.Writer writer = SegmentFile.writer(Path.of(args[0]), ROWS)) {
          try {
            put(writer, version, System.out::println);
          } catch (IOException full) {
            try (Stream<Path> files = Files.list(Path.of(args[0]).getParent())) {
              System.out.println("files: " + files.count());
            }
            System.out.println(
                assertThrows(IllegalStateException.class, writer::commit).getMessage());
            return;
          }
          writer.commit();
          System.out.println("committed");
        }
      }
    }
  }

  private void kill(int steps, long nanosLater) throws IOException, InterruptedException {
    Segments.write(file, ROWS, writer -> put(writer, 0, step -> {}));
    SegmentFile reader = SegmentFile.open(file);
    Process writer = new ProcessBuilder(Jvm.command(Rewriter.class, file)).start();
    List<String> done = new ArrayList<>();
    try (BufferedReader says = writer.inputReader(StandardCharsets.UTF_8)) {
      while (done.size() < steps) {
        done.add(Objects.requireNonNull(says.readLine()));
      }
      LockSupport.parkNanos(nanosLater);
      writer.toHandle().destroyForcibly();
      says.lines().forEach(done::add);
    }
    assertNotEquals(0, writer.waitFor());
    long unreported =
        wholeVersion(SegmentFile.open(file)) - Collections.frequency(done, "committed");
    assertTrue(
        unreported == 0 || (unreported == 1 && done.size() % (ENTRIES + 1) == ENTRIES),
        done::toString);
    assertEquals(0, wholeVersion(reader));
  }

  @Test
  void aKilledWriterLeavesOneVersionWhole() throws IOException, InterruptedException {
    kill(ENTRIES, 0);
  }

  @Test
  @Tag("slow")
  void itDoesWhereverItIsKilled() {
    Seeds.forEach(
        80, random -> kill(1 + random.nextInt(3 * (ENTRIES + 1)), random.nextInt(3_000_000)));
  }

  @Test
  @EnabledOnOs({OS.LINUX, OS.MAC})
  void aFullDiskEndsTheWriterAndFreesItsRoom() throws IOException, InterruptedException {
    List<String> limited = new ArrayList<>(List.of("sh", "-c", "ulimit -f 100; exec \"$@\"", "sh"));
    limited.addAll(Jvm.command(Rewriter.class, file));
    List<String> says = Jvm.run(limited);
    assertEquals(
        List.of("files: 1", "The writer has failed"), says.subList(says.size() - 2, says.size()));
    assertEquals(0, wholeVersion(SegmentFile.open(file)));
  }

  /** Cuts short a file that it has open, and reads it in each way. */
  static final class Truncator {
    private Truncator() {}

    public static void main(String[] args) throws IOException {
      SegmentFile segment = SegmentFile.open(Path.of(args[0]));
      Plane plane = segment.plane("entry 1");
      try (FileChannel channel = FileChannel.open(Path.of(args[0]), StandardOpenOption.WRITE)) {
        channel.truncate(0);
      }
      for (Runnable read :
          List.<Runnable>of(segment::verify, plane::toRoaring, () -> plane.contains(9))) {
        try {
          read.run();
          // The JVM may throw only when it next stops the thread.
          LockSupport.parkNanos(1_000_000);
        } catch (InternalError | MalformedDataException expected) {
          System.out.println("refused");
        }
      }
    }
  }

  @Test
  @Tag("slow")
  void aFileThatIsCutShortUnderItsReaderDoesNotCrashIt() throws IOException, InterruptedException {
    assertEquals(Collections.nCopies(3, "refused"), Jvm.run(Jvm.command(Truncator.class, file)));
  }
}
