package dev.maskfuse.bench.harness;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;

/** Compiles and loads the optional anchors in C. */
public final class NativeLibrary {
  /** Names the folder whose {@code include} and {@code lib} hold CRoaring 4. */
  public static final String PROPERTY = "maskfuse.native";

  private NativeLibrary() {}

  /** Returns whether the anchors take part, which needs gcc, AVX2 and CRoaring. */
  public static boolean isWanted() {
    return !System.getProperty(PROPERTY, "").isEmpty();
  }

  /** Loads the native methods of a class, from the C file of the same name beside it. */
  public static void load(Class<?> owner, String... flags) {
    Path prefix = Path.of(System.getProperty(PROPERTY, "")).toAbsolutePath();
    Path headers = Path.of(System.getProperty("java.home"), "include");
    try (InputStream source =
        Objects.requireNonNull(owner.getResourceAsStream(owner.getSimpleName() + ".c"))) {
      Path library = Files.createTempFile("maskfuse-bench", ".so");
      library.toFile().deleteOnExit();
      List<String> command =
          new ArrayList<>(List.of("gcc", "-O3", "-march=native", "-shared", "-fPIC", "-xc", "-"));
      Stream.of(
              headers,
              headers.resolve("linux"),
              headers.resolve("darwin"),
              prefix.resolve("include"))
          .forEach(folder -> command.add("-I" + folder));
      Path libraries = prefix.resolve("lib");
      command.addAll(
          List.of("-L" + libraries, "-Wl,-rpath," + libraries, "-o", library.toString()));
      command.addAll(List.of(flags));
      Process gcc = new ProcessBuilder(command).redirectErrorStream(true).start();
      try (OutputStream input = gcc.getOutputStream()) {
        source.transferTo(input);
      }
      String output = new String(gcc.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
      if (gcc.onExit().join().exitValue() != 0) {
        throw new IllegalStateException(
            "gcc failed on " + owner.getSimpleName() + ".c:\n" + output);
      }
      System.load(library.toString());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
