package dev.maskfuse.examples;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * What Jazzer calls, for the {@link TextReader} that its first argument names; see {@code
 * .ci/fuzz}.
 */
public final class TextFuzz {
  private static TextReader target = TextReader.ROW_LIST;

  private TextFuzz() {}

  /** Writes a folder of valid inputs for each reader, under a folder. */
  public static void main(String[] args) throws IOException {
    for (TextReader reader : TextReader.values()) {
      Path folder = Files.createDirectories(Path.of(args[0], reader.name()));
      List<byte[]> samples = reader.samples();
      for (int i = 0; i < samples.size(); i++) {
        Files.write(folder.resolve("sample-" + i), samples.get(i));
      }
    }
  }

  /** Chooses the reader. */
  public static void fuzzerInitialize(String[] args) {
    target = TextReader.valueOf(args[0]);
  }

  /** Checks one input. */
  public static void fuzzerTestOneInput(byte[] input) throws IOException {
    target.check(input);
  }
}
