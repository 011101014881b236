package dev.maskfuse.testing;

import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;

/** Reads a file of streams, each of which follows its size as a big-endian int. */
public final class StoredStreams {
  private StoredStreams() {}

  /** Returns the streams in a file of the resource folder {@code format-v1}. */
  public static List<byte[]> read(String name) throws IOException {
    List<byte[]> streams = new ArrayList<>();
    try (InputStream in = StoredStreams.class.getResourceAsStream("/format-v1/" + name)) {
      while (in.available() > 0) {
        streams.add(in.readNBytes(new DataInputStream(in).readInt()));
      }
    }
    return streams;
  }
}
