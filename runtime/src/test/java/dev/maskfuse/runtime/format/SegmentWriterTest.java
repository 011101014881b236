package dev.maskfuse.runtime.format;

import static dev.maskfuse.testing.Refusals.assertRefused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Segments;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What a writer refuses, and how it ends. */
class SegmentWriterTest {
  private static final Plane ROWS = Plane.full(9);

  private Path path;

  @BeforeEach
  void chooseAPath(@TempDir Path folder) {
    path = folder.resolve("segment");
  }

  private static void assertEnded(String cause, SegmentFile.Writer writer) {
    assertRefused(IllegalStateException.class, cause, () -> writer.put("late", ROWS));
    assertRefused(IllegalStateException.class, cause, writer::commit);
  }

  @Test
  void aNameIsNewAndHasAtMostAThousandBytes() throws IOException {
    String longest = "n".repeat(1_000);
    try (SegmentFile.Writer writer = SegmentFile.writer(path, 9)) {
      writer.put(longest, ROWS);
      assertRefused("already has an entry", () -> writer.put(longest, ROWS));
      assertRefused("this takes 1001", () -> writer.put(longest + "n", ROWS));
      writer.commit();
    }
    assertEquals(Set.of(longest), SegmentFile.open(path).names());
  }

  @Test
  void aWriterNamesWhatFirstEndedIt() throws IOException {
    SegmentFile.Writer committed = SegmentFile.writer(path, 9);
    committed.commit();
    committed.close();
    assertEnded("has been committed", committed);
    SegmentFile.Writer closed = SegmentFile.writer(path, 9);
    closed.close();
    assertEnded("has been closed", closed);
  }

  @Test
  void aFailedWriteEndsTheWriter() throws IOException {
    try (SegmentFile.Writer writer = SegmentFile.writer(path, 9)) {
      Thread.currentThread().interrupt();
      try {
        assertThrows(IOException.class, () -> writer.put("rows", ROWS));
      } finally {
        assertTrue(Thread.interrupted());
      }
      assertEnded("has failed", writer);
    }
  }

  @Test
  void aFailedCommitEndsTheWriter() throws IOException {
    try (SegmentFile.Writer writer = SegmentFile.writer(path, 9)) {
      Files.createDirectories(path.resolve("obstacle"));
      assertThrows(IOException.class, writer::commit);
      assertEnded("has failed", writer);
    }
  }

  @Test
  void aFileThatIsDroppedHoldsNoChannel() throws IOException {
    AtomicFile file = new AtomicFile(path);
    file.close();
    assertThrows(ClosedChannelException.class, () -> file.writeAt(0, ByteBuffer.allocate(1)));
  }

  @ParameterizedTest
  @ValueSource(longs = {0, Plane.MAX_LENGTH})
  void aFileMayHaveNoEntriesAndAnyLength(long length) throws IOException {
    SegmentFile file = SegmentFile.open(Segments.write(path, length, writer -> {}));
    assertEquals("SegmentFile[" + path + ", 0 entries of " + length + " rows]", file.toString());
  }

  @ParameterizedTest
  @CsvSource({"10, '8, 9]'", "11, '8, 9], and more'"})
  void aMissingEntryIsReportedWithTenNames(int entries, String ending) {
    SegmentFile file =
        Segments.of(
            9,
            writer -> {
              for (int i = 0; i < entries; i++) {
                writer.put(Integer.toString(i), ROWS);
              }
            });
    String message =
        assertThrows(IllegalArgumentException.class, () -> file.kind("x")).getMessage();
    assertTrue(message.endsWith(ending), message);
  }

  @Test
  void aBooleanLaneIsExplainedByItsTrueAndNullRows() {
    BoolLane lane = BoolLane.packed(ROWS.without(1)).withValidity(ROWS.without(2));
    String text = Segments.of(9, writer -> writer.put("flags", lane)).explain("flags");
    assertTrue(text.endsWith("7 true; 1 null"), text);
  }
}
