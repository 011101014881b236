package dev.maskfuse.arrow;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.maskfuse.fuzz.RowIdFiles;
import dev.maskfuse.runtime.Plane;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs an application module in a JVM of its own, with ZSTD in each place where it can be. */
class ModulePathTest {
  private static final String MAIN =
      """
      package app;

      import dev.maskfuse.arrow.*;
      import dev.maskfuse.runtime.Plane;
      import java.nio.ByteBuffer;
      import java.nio.file.*;
      import org.apache.arrow.memory.RootAllocator;
      import org.apache.arrow.vector.BitVector;

      public class Main {
        public static void main(String[] args) throws Exception {
          try (var allocator = new RootAllocator(); var bits = new BitVector("x", allocator)) {
            ArrowBits.write(Plane.full(2), bits);
            byte[] plain = LanceDeletions.writeArrow(ArrowBits.plane(bits), allocator);
            System.out.println("plain " + LanceDeletions.readArrow(ByteBuffer.wrap(plain), 9));
          }
          byte[] compressed = Files.readAllBytes(Path.of(args[0]));
          System.out.println("zstd " + LanceDeletions.readArrow(ByteBuffer.wrap(compressed), 9));
        }
      }
      """;
  private static final String READ = "zstd Plane[3 of 9 rows]";
  private static final String ARROW =
      "RoaringBitmap|jspecify|arrow-(vector|format|memory)|flatbuffers|jackson|commons-codec|slf4j";
  private static final String COMPRESSION = "arrow-compression|commons-(compress|io|lang3)|zstd";

  @TempDir static Path folder;

  @BeforeAll
  static void compile() throws IOException, URISyntaxException {
    // Arrow leaves a buffer plain unless compression shortens it.
    int[] ids = IntStream.range(0, 300).map(i -> i % 3).toArray();
    Files.write(folder.resolve("deleted.arrow"), RowIdFiles.of(ids, true));
    Path module =
        Files.writeString(
            folder.resolve("module-info.java"), "module app { requires dev.maskfuse.arrow; }");
    Path main = Files.writeString(folder.resolve("Main.java"), MAIN);
    String[] options = {
      "-proc:none", "-p", modules(ARROW), "-d", folder + "/app", module.toString(), main.toString()
    };
    assertEquals(0, ToolProvider.getSystemJavaCompiler().run(null, null, null, options));
  }

  @Test
  void compressionOnTheModulePath() throws Exception {
    assertPrints(READ, ARROW + "|" + COMPRESSION);
  }

  @Test
  void compressionOnTheClassPathWhereBuildToolsLeaveIt() throws Exception {
    assertPrints(READ, ARROW, "-cp", jars(COMPRESSION));
  }

  @Test
  void zstdAloneOnTheModulePathWorksWithTheFlagThatTheErrorGives() throws Exception {
    String flag = "--add-modules=com.github.luben.zstd_jni";
    assertPrints(flag, ARROW + "|zstd");
    assertPrints(READ, ARROW + "|zstd", flag);
  }

  @Test
  void noCompressionLibrary() throws Exception {
    assertPrints(
        "UnsupportedOperationException: The deletion file is compressed with ZSTD, but no ZSTD"
            + " library is loaded. Add the dependency org.apache.arrow:arrow-compression.",
        ARROW);
  }

  private static void assertPrints(String expected, String libraries, String... options)
      throws Exception {
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of(options));
    command.addAll(
        List.of(
            "--add-opens=java.base/java.nio=org.apache.arrow.memory.core",
            "--add-modules=org.apache.arrow.memory.unsafe",
            "--module-path=" + modules(libraries) + File.pathSeparator + folder.resolve("app"),
            "--module=app/app.Main",
            folder.resolve("deleted.arrow").toString()));
    Path log = folder.resolve("log");
    ProcessBuilder builder = new ProcessBuilder(command);
    // Surefire may pass the tests' class path this way, with ZSTD on it.
    builder.environment().remove("CLASSPATH");
    Process java = builder.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    try {
      assertTrue(java.waitFor(2, TimeUnit.MINUTES));
    } finally {
      java.destroy();
    }
    String output = Files.readString(log);
    assertTrue(output.contains("plain Plane[2 of 9 rows]") && output.contains(expected), output);
  }

  /** Returns a path of the runtime, this module and some libraries. */
  private static String modules(String libraries) throws URISyntaxException {
    return String.join(
        File.pathSeparator, home(Plane.class), home(LanceDeletions.class), jars(libraries));
  }

  private static String home(Class<?> type) throws URISyntaxException {
    return Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString();
  }

  private static String jars(String names) {
    Pattern wanted = Pattern.compile("(" + names + ").*\\.jar");
    return Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
        .filter(entry -> wanted.matcher(new File(entry).getName()).matches())
        .collect(joining(File.pathSeparator));
  }
}
