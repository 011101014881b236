package dev.maskfuse.testing;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Reads a file of streams, each of which follows its size as a big-endian int. */
public final class StoredStreams {
  private StoredStreams() {}

  public static List<byte[]> read(Path file) throws IOException {
    List<byte[]> streams = new ArrayList<>();
    try (InputStream in = Files.newInputStream(file)) {
      while (in.available() > 0) {
        streams.add(in.readNBytes(new DataInputStream(in).readInt()));
      }
    }
    return streams;
  }
}
