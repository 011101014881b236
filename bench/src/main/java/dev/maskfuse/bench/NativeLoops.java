package dev.maskfuse.bench;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** The loops of {@code limit.c}, which gcc compiles when they are first needed. */
final class NativeLoops {
  private static final boolean LOADED = load();

  private NativeLoops() {}

  /** Returns whether there is a gcc, and a processor with AVX2. */
  static boolean areAvailable() {
    return LOADED;
  }

  private static boolean load() {
    try (InputStream source =
        Objects.requireNonNull(NativeLoops.class.getResourceAsStream("limit.c"))) {
      Path library = Files.createTempFile("limit", ".so");
      library.toFile().deleteOnExit();
      Path headers = Path.of(System.getProperty("java.home"), "include");
      String system = System.getProperty("os.name").startsWith("Mac") ? "darwin" : "linux";
      // Where the processor lacks AVX2, its own architecture makes the intrinsics fail to compile.
      Process gcc =
          new ProcessBuilder(
                  "gcc",
                  "-O3",
                  "-march=native",
                  "-mno-avx512f",
                  "-shared",
                  "-fPIC",
                  "-I" + headers,
                  "-I" + headers.resolve(system),
                  "-o",
                  library.toString(),
                  "-xc",
                  "-")
              .redirectError(ProcessBuilder.Redirect.DISCARD)
              .start();
      try (OutputStream input = gcc.getOutputStream()) {
        source.transferTo(input);
      }
      if (gcc.onExit().join().exitValue() != 0) {
        return false;
      }
      System.load(library.toString());
      return true;
    } catch (IOException noGcc) {
      return false;
    }
  }

  static native long fourPlanes(long[] a, long[] b, long[] c, long[] d);

  static native long aboveIn(long[] rows, int[] x, int limit);

  static native long revenue(int[] shipped, int[] discount, int[] quantity, int[] price);
}
