package dev.maskfuse.examples;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Every Java sample in the manual or the Javadoc is a quotation from code that the build compiles.
 */
class ManualTest {
  private static final Pattern IN_MARKDOWN = Pattern.compile("```java\n(.*?)```", Pattern.DOTALL);
  private static final Pattern IN_JAVADOC =
      Pattern.compile("<pre>\\{@code\n(.*?)}</pre>", Pattern.DOTALL);

  @Test
  void samplesAreCompiled() throws IOException {
    assertCompiled(IN_MARKDOWN, read(".md", Path.of("../README.md"), Path.of("../docs")));
  }

  @Test
  void javadocSamplesAreCompiled() throws IOException {
    String sources = read(".java", Path.of("../runtime/src/main"), Path.of("../dsl/src/main"));
    assertCompiled(IN_JAVADOC, sources.replaceAll("(?m)^ +\\*", ""));
  }

  private static void assertCompiled(Pattern marks, String text) throws IOException {
    String compiled =
        normalise(
            read(
                ".java",
                Path.of("src"),
                Path.of("target/generated-sources"),
                Path.of("../spark-example/src")));
    List<String> samples = marks.matcher(text).results().map(sample -> sample.group(1)).toList();
    assertFalse(samples.isEmpty());
    for (String sample : samples) {
      // A line of "// ..." marks a cut.
      for (String piece : sample.split("// \\.\\.\\.", -1)) {
        assertTrue(compiled.contains(normalise(piece)), piece);
      }
    }
  }

  private static String normalise(String code) {
    return code.replaceAll("\\s+", "");
  }

  private static String read(String suffix, Path... roots) throws IOException {
    StringBuilder text = new StringBuilder();
    for (Path root : roots) {
      try (Stream<Path> files = Files.walk(root)) {
        for (Path file : files.filter(f -> f.toString().endsWith(suffix)).toList()) {
          text.append(Files.readString(file));
        }
      }
    }
    return text.toString();
  }
}
