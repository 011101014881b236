package dev.maskfuse.bench.harness;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds other people's data sets, and carries a subject's data to the contestants' JVMs. */
public final class Data {
  static final String PROPERTY = "maskfuse.data";

  private Data() {}

  /** Returns a place under the data folder, which is not part of the project. */
  public static Path path(String name) {
    return Path.of(System.getProperty(PROPERTY, "data"), name);
  }

  static void write(Serializable data, Path file) throws IOException {
    try (ObjectOutputStream out =
        new ObjectOutputStream(new BufferedOutputStream(Files.newOutputStream(file)))) {
      out.writeObject(data);
    }
  }

  @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"}) // The same contest wrote it.
  static <D> D read(Path file) throws IOException, ClassNotFoundException {
    try (ObjectInputStream in =
        new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
      return (D) in.readObject();
    }
  }
}
