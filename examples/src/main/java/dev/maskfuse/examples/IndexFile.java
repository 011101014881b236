package dev.maskfuse.examples;

import java.io.IOException;
import org.apache.commons.io.function.IOSupplier;

/**
 * A file of a bitmap index that is not hidden.
 *
 * @param path the names from the index down to the file, joined by slashes
 * @param place how messages name the file
 * @param size its bytes, as its folder or zip states them
 * @param content reads them
 */
record IndexFile(String path, String place, long size, IOSupplier<byte[]> content) {
  private static final long MAX_BYTES = 1L << 30;

  /** Returns whether a file or folder is one that an operating system or a tool left behind. */
  static boolean isHidden(String name) {
    return name.startsWith(".") || name.equals("__MACOSX");
  }

  String name() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  byte[] read() throws IOException {
    if (size < 0 || size > MAX_BYTES) {
      throw new IOException(place + ": larger than the limit of 1 GiB");
    }
    return content.get();
  }
}
