package dev.maskfuse.runtime.format;

import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.internal.bits.RowChecks;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.zip.CRC32C;
import org.jspecify.annotations.Nullable;

/** Streams one entry after another to a temporary file, and then the directory and the header. */
final class SegmentWriter implements SegmentFile.Writer {
  private final Directory directory;
  private final AtomicFile file;
  private final CRC32C crc = new CRC32C();

  /**
   * Where the last whole entry ends. The bytes of one that was refused half-way are overwritten.
   */
  private long end = Directory.HEADER_BYTES;

  private long position;

  /** Why it cannot be used, once it cannot. */
  private @Nullable String ended;

  SegmentWriter(Path path, long length) throws IOException {
    directory = new Directory(RowChecks.checkLength(length), 0);
    file = new AtomicFile(path);
  }

  @Override
  public SegmentFile.Writer put(String name, Plane plane) throws IOException {
    long length = Objects.requireNonNull(plane, "plane").length();
    return put(name, SegmentFile.Kind.PLANE, length, out -> SpanWriting.write(plane, out));
  }

  @Override
  public SegmentFile.Writer put(String name, Lane lane) throws IOException {
    long length = Objects.requireNonNull(lane, "lane").length();
    return put(name, SegmentFile.Kind.of(lane), length, out -> EntryCodec.write(lane, out));
  }

  private SegmentFile.Writer put(
      String name, SegmentFile.Kind kind, long length, Consumer<ByteSink> content)
      throws IOException {
    checkOpen();
    directory.checkNew(name);
    if (length != directory.length) {
      throw new IllegalArgumentException(
          "\"%s\" has %s rows, and the file has %s".formatted(name, length, directory.length));
    }
    int checksum = append(content);
    directory.entries.put(name, new Directory.Entry(kind, end, position, checksum));
    end = position;
    return this;
  }

  /** Writes some bytes after the last entry, and returns their checksum. */
  private int append(Consumer<ByteSink> content) throws IOException {
    position = end;
    crc.reset();
    try {
      ByteSink out = new ByteSink(end, this::write);
      content.accept(out);
      out.flush();
    } catch (UncheckedIOException failure) {
      end("failed");
      throw Objects.requireNonNull(failure.getCause());
    }
    return (int) crc.getValue();
  }

  private void write(ByteBuffer bytes) {
    crc.update(bytes.duplicate());
    try {
      file.writeAt(position, bytes);
      position += bytes.limit();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  @Override
  public void commit() throws IOException {
    checkOpen();
    try {
      int checksum = append(directory::write);
      file.writeAt(0, ByteBuffer.wrap(directory.header(end, position, checksum)));
      file.commit(position);
      ended = "been committed";
    } finally {
      end("failed");
    }
  }

  @Override
  public void close() throws IOException {
    end("been closed");
  }

  private void end(String cause) throws IOException {
    ended = ended == null ? cause : ended;
    file.close();
  }

  private void checkOpen() {
    if (ended != null) {
      throw new IllegalStateException("The writer has " + ended);
    }
  }
}
