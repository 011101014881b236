package dev.maskfuse.runtime.format;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Objects;
import java.util.UUID;

/**
 * A file's next content. Until it is committed, a crash or a full disk leaves the old one whole.
 */
final class AtomicFile implements Closeable {
  /** A channel copies each write to a direct buffer of its size, which the thread then keeps. */
  private static final int MAX_WRITE_BYTES = 1 << 20;

  /** Writes to a temporary file in the same folder. */
  private final FileChannel channel;

  private final Path target;
  private final Path temporary;

  AtomicFile(Path file) throws IOException {
    boolean exists = Files.exists(refuseFolder(file));
    target = exists ? file.toRealPath() : file.toAbsolutePath();
    if (Files.notExists(Objects.requireNonNull(target.getParent()))) {
      throw new NoSuchFileException(file.toString(), null, "Its folder does not exist");
    }
    temporary = target.resolveSibling(".maskfuse-" + UUID.randomUUID() + ".tmp");
    channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
    try {
      if (exists && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
        Files.setPosixFilePermissions(temporary, Files.getPosixFilePermissions(target));
      }
    } catch (IOException e) {
      close();
      throw e;
    }
  }

  static Path refuseFolder(Path file) throws FileSystemException {
    if (Files.isDirectory(file)) {
      throw new FileSystemException(file.toString(), null, "Is a directory");
    }
    return file;
  }

  static void write(Path file, byte[] bytes) throws IOException {
    try (AtomicFile next = new AtomicFile(file)) {
      next.writeAt(0, ByteBuffer.wrap(bytes));
      next.replace(bytes.length);
      try {
        next.forceFolder();
      } catch (IOException unsupported) {
        // Some network file systems force no folder, and must still take a frame.
      }
    }
  }

  /** Writes all of a buffer up to its limit, and does not move it. */
  void writeAt(long offset, ByteBuffer bytes) throws IOException {
    for (int done = 0; done < bytes.limit(); ) {
      int size = Math.min(MAX_WRITE_BYTES, bytes.limit() - done);
      done += channel.write(bytes.slice(done, size), offset + done);
    }
  }

  /** Replaces the file with the first so many bytes that were written, for good. */
  void commit(long size) throws IOException {
    replace(size);
    forceFolder();
  }

  private void replace(long size) throws IOException {
    channel.truncate(size);
    channel.force(true);
    channel.close();
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
  }

  private void forceFolder() throws IOException {
    try (FileChannel folder = FileChannel.open(Objects.requireNonNull(target.getParent()))) {
      folder.force(true);
    } catch (FileSystemException cannotOpen) {
      // Windows and zip archives open no folder. The file is whole either way: old, or new.
    }
  }

  /** Drops the content, unless it was committed. */
  @Override
  public void close() throws IOException {
    try {
      channel.close();
    } finally {
      Files.deleteIfExists(temporary);
    }
  }
}
