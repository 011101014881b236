package dev.maskfuse.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** Finds third-party data, and skips the test if it is absent. */
public final class SharedData {
  private SharedData() {}

  public static Path path(String relative) {
    Path path = Path.of(System.getProperty("maskfuse.data", "data"), relative);
    assumeTrue(Files.exists(path), () -> path + " is absent");
    return path;
  }
}
