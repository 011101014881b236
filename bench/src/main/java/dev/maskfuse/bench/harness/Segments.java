package dev.maskfuse.bench.harness;

import dev.maskfuse.runtime.format.SegmentFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** Makes segment files that last as long as the JVM. */
public final class Segments {
  /** Puts some entries. */
  public interface Content {
    void putInto(SegmentFile.Writer writer) throws IOException;
  }

  private Segments() {}

  public static Path temporaryFile() throws IOException {
    Path path = Files.createTempFile("maskfuse", null);
    path.toFile().deleteOnExit();
    return path;
  }

  public static Path write(long length, Content content) throws IOException {
    Path path = temporaryFile();
    try (SegmentFile.Writer writer = SegmentFile.writer(path, length)) {
      content.putInto(writer);
      writer.commit();
    }
    return path;
  }

  public static SegmentFile open(long length, Content content) {
    try {
      return SegmentFile.open(write(length, content));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
