package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.processor.model.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.tools.Diagnostic;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Each refusal is one error, with its tag, at the offending text, and without follow-on errors. */
class ErrorTest {
  private static final String HELPERS =
      """
      static Plane shared;
      static long mutable;
      static Plane load() { return shared; }
      """;

  /** A section sign marks where the error starts. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MaskPrivate    | §@MaskProgram private static long f(Plane a) { return where(a).count(); }
          MaskPrivate    | private static class C { §@MaskProgram static long f(Plane a) { return where(a).count(); } }
          MaskPrivate    | private enum E {} §@MaskProgram static long f(Plane a, E e) { return where(a).count(); }
          MaskTerminal   | @MaskProgram static long f(Plane a) { return range(0, §where(a).count()).count(); }
          MaskInstance   | §@MaskProgram long f(Plane a) { return where(a).count(); }
          MaskNoBody     | §@MaskProgram static native long f(Plane a);
          MaskSignature  | @MaskProgram static long f(§Mask a) { return a.count(); }
          MaskSignature  | @MaskProgram static long f(§Rows... a) { return anyOf(a).count(); }
          MaskSignature  | @MaskProgram static §Mask f(Plane a) { return where(a); }
          MaskLoop       | @MaskProgram static long f(Plane a) { §while (mutable > 0) {} return where(a).count(); }
          MaskStatement  | @MaskProgram static long f(Plane a) { §mutable++; return where(a).count(); }
          MaskExpression | @MaskProgram static long f(Plane a) { return where(a).and(§shared).count(); }
          MaskExpression | @MaskProgram static long f(Plane a) { return range(0, 1 + §mutable).and(a).count(); }
          MaskExpression | @MaskProgram static long f(Plane a) { return where(a).or(§null).count(); }
          MaskExpression | @MaskProgram static void f(Plane a) { where(a).keepInto(§new long[1]); }
          MaskExpression | @MaskProgram static void f(Plane a) { where(a).forEachRow(§row -> {}); }
          MaskExpression | @MaskProgram static long f(BoolLane[] a) { return anyOf(§a).count(); }
          MaskTerminal   | @MaskProgram static void f(Plane a, long[] out) { §where(a).rowsInto(0, out); }
          MaskNoLength   | @MaskProgram static int f(long[] out) { return §not(range(1, 2)).rowsInto(0, out); }
          MaskCall       | @MaskProgram static long f(Plane a) { return where(a).and(§load()).count(); }
          MaskCall       | static Mask range(long a, long b) { return anyOf(); } @MaskProgram static long f() { return §range(1, 2).count(); }
          MaskTerminal   | @MaskProgram static long f(Plane a) { return §a.count(); }
          MaskTerminal   | @MaskProgram static String f(Plane a) { return §where(a).explain(); }
          MaskNoLength   | @MaskProgram static long f() { return §not(range(1, 2)).count(); }
          MaskNoLength   | @MaskProgram static Plane f() { return §range(1, 2).keep(); }
          """)
  void refuses(String tag, String marked) {
    Compilation compilation =
        Compiled.compile(Compiled.source(marked.replace("§", "") + "\n" + HELPERS));
    assertThat(compilation).hadErrorCount(1);
    Diagnostic<?> error = compilation.errors().get(0);
    assertTrue(error.getMessage(Locale.ROOT).startsWith("[" + tag + "] "), error.toString());
    assertEquals(Compiled.FIRST_LINE, error.getLineNumber());
    long lineStart = error.getPosition() - (error.getColumnNumber() - 1);
    assertEquals(marked.indexOf('§'), error.getStartPosition() - lineStart, error.toString());
  }

  @Test
  void reportsIndependentErrorsAndNoneInCallers() {
    Compilation compilation =
        Compiled.compile(
            Compiled.source(
                """
                @MaskProgram static long f(Plane a) {
                  Mask bad = where(load());
                  return bad.and(range(0, mutable)).count();
                }
                static long caller() { var n = ProgramsKernels.f(shared); return n; }
                """
                    + HELPERS));
    assertEquals(
        List.of(Compiled.FIRST_LINE + 1L, Compiled.FIRST_LINE + 2L),
        compilation.errors().stream().map(Diagnostic::getLineNumber).toList());
  }

  @Test
  void refusesALargeProgramThatCannotBeCut() {
    String ranges =
        IntStream.range(0, 200)
            .mapToObj("range(%s, n)"::formatted)
            .collect(Collectors.joining(", "));
    String program =
        "@MaskProgram static long f(long size) { %s; return anyOf(" + ranges + ").count(); }";
    assertThat(Compiled.compile(Compiled.source(program.formatted("var n = size"))))
        .hadErrorContainingMatch("MaskTooLarge.*Declare n with its type");
    assertThat(
            Compiled.compile(
                Compiled.source(program.formatted("long n = size" + " + size".repeat(300)))))
        .hadErrorContainingMatch("MaskTooLarge.*Compute n in several");
  }

  @Test
  void refusesToReplaceAnExistingClass() {
    assertThat(
            Compiled.compile(
                Compiled.source("@MaskProgram static long f() { return range(0, 1).count(); }"),
                JavaFileObjects.forSourceString(
                    "test.ProgramsKernels", "package test; class ProgramsKernels {}")))
        .hadErrorContaining("[MaskClash]");
  }

  @ParameterizedTest
  @EnumSource
  void theManualListsEveryTag(Problem problem) throws IOException {
    assertTrue(Files.readString(Path.of("../docs/errors.md")).contains("`" + problem.tag() + "`"));
  }

  @Test
  void refusesToGuessBetweenImportedOverloads() {
    String source =
        """
        import static java.util.stream.IntStream.*;
        import static dev.maskfuse.dsl.Masks.%s;
        class P { @dev.maskfuse.dsl.MaskProgram static long f(int n) { return range(0, n).count(); } }
        """;
    assertThat(Compiled.compile(JavaFileObjects.forSourceString("P", source.formatted("*"))))
        .hadErrorContaining("[MaskAmbiguous]");
    assertThat(Compiled.compile(JavaFileObjects.forSourceString("P", source.formatted("range"))))
        .succeeded();
  }
}
