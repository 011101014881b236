package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A file on disk in the default package, compiled with every warning as an error. */
class CommandLineTest {
  @TempDir Path directory;

  private record Result(String messages, String kernels) {}

  private Result compile(String body, Charset charset, String... extra) throws IOException {
    String text =
        """
        import dev.maskfuse.dsl.MaskProgram;
        import dev.maskfuse.dsl.Masks;
        import dev.maskfuse.runtime.IntLane;
        import dev.maskfuse.runtime.Plane;

        /**
         * Queries.
         *
         * @param <T> a plane
         */
        public final class Q<T extends Plane> {
        \t/** Creates one. */
        \tpublic Q() {}

        \t/**
        \t * A query.
        \t *
        \t * @param a a plane
        \t * @param p planes
        \t * @param v a lane
        \t * @param n a bound
        \t * @return a number
        \t * @throws java.io.IOException never
        \t */
        \t@MaskProgram
        \tpublic long f(T a, Plane[] p, IntLane v, long n) throws java.io.IOException {
        \t\t%s
        \t}
        }
        """
            .formatted(body);
    Path out = Files.createTempDirectory(directory, "out");
    Path source = Files.writeString(out.resolve("Q.java"), text.replace("\n", "\r\n"), charset);
    List<String> options = new ArrayList<>(List.of(extra));
    options.addAll(List.of("-Xlint:all,-classfile,-path", "-Xdoclint:all", "-Werror"));
    options.addAll(List.of("-encoding", charset.name(), "-d", out.toString()));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, charset)) {
      JavaCompiler.CompilationTask task =
          javac.getTask(messages, files, null, options, null, files.getJavaFileObjects(source));
      task.setProcessors(List.of(new MaskProcessor()));
      assertTrue(task.call(), messages::toString);
    }
    return new Result(messages.toString(), Files.readString(out.resolve("QKernels.java"), charset));
  }

  @Test
  void escapesSurviveAnEncodingThatLacksThem() throws IOException {
    String body = "var \\u884c = a.length() - '\\u00e9'; return Masks.range(0, \\u884c).count();";
    assertTrue(compile(body, StandardCharsets.US_ASCII).kernels.contains("'\\u00e9'"));
  }

  @Test
  void lettersSurviveTheCompilersEncoding() throws IOException {
    String body = "return Masks.where(a).count() + 'é';";
    assertTrue(compile(body, StandardCharsets.ISO_8859_1).kernels.contains("'é'"));
  }

  @Test
  void everyTerminalIsDocumentedAndTheSameEachTime() throws IOException {
    String body = terminals("Masks.range(0, n).and(n > 1 ? a : Masks.anyOf(p)).or(Masks.gt(v, n))");
    Result first = compile(body, StandardCharsets.UTF_8);
    assertEquals("", first.messages);
    assertEquals(first, compile(body, StandardCharsets.UTF_8));
  }

  @Test
  void aLargeProgramIsDocumented() throws IOException {
    String mask =
        IntStream.range(0, 90)
            .mapToObj(i -> ".%s(p[%d])".formatted(i % 3 == 0 ? "or" : "xor", i))
            .collect(Collectors.joining("", "Masks.gt(v, n).and(a)", ""));
    String body = "var m = " + mask + "; return m.count() + m.sum(v) + m.keep().length();";
    assertTrue(compile(body, StandardCharsets.UTF_8).kernels.contains("class FCall"));
  }

  @Test
  void anOptionPrintsThePlan() throws IOException {
    Result result =
        compile("return Masks.not(a).count();", StandardCharsets.UTF_8, "-Amaskfuse.explain");
    assertTrue(result.messages.contains("[MaskPlan] Q.f, count:"), result.messages);
  }

  private static String terminals(String mask) {
    return """
        var m = %s;
        long[] out = new long[9];
        m.countBy(v, out); m.sumBy(v, v, out); m.countEach(p, out); m.keepInto(out);
        return m.any() && m.all() || m.atLeast(n) ? m.count() + m.sum(v) + m.min(v).orElse(0)
            : m.rowsInto(0, out) + m.keep().length();
        """
        .formatted(mask);
  }
}
