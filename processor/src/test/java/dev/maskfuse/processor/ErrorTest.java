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
      private static Plane secret;
      """;

  /** A section sign marks where the error starts. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          MaskPrivate      | §@MaskProgram private static long f(Plane a) { return where(a).count(); }
          MaskPrivate      | private static class C { §@MaskProgram static long f(Plane a) { return where(a).count(); } }
          MaskPrivate      | private enum E {} §@MaskProgram static long f(Plane a, E e) { return where(a).count(); }
          MaskPrivate      | @MaskProgram static long f(Plane a) { return where(a).and(§secret).count(); }
          MaskPrivate      | record R(Plane p) { public Plane p() { return shared; } @MaskProgram long f() { return where(§p).count(); } }
          MaskNoBody       | §@MaskProgram static native long f(Plane a);
          MaskSignature    | @MaskProgram static long f(§Mask a) { return a.count(); }
          MaskSignature    | @MaskProgram static long f(§Rows... a) { return anyOf(a).count(); }
          MaskSignature    | @MaskProgram static §Mask f(Plane a) { return where(a); }
          MaskSynchronized | §@MaskProgram synchronized long f(Plane a) { return where(a).count(); }
          MaskSynchronized | @interface Synchronized {} §@MaskProgram @Synchronized long f(Plane a) { return where(a).count(); }
          MaskLoop         | @MaskProgram static long f(Plane a) { §while (mutable > 0) {} return where(a).count(); }
          MaskLoop         | static Mask h(Plane[] all) { Mask m; §do { m = anyOf(); } while (all == null); return m; } @MaskProgram static long f(Plane[] a) { return h(a).count() + h(a).count(); }
          MaskStatement    | @MaskProgram static long f(Plane a) { §try { return where(a).count(); } finally {} }
          MaskStatement    | @MaskProgram static long f(Plane a, int n) { §switch (n) { default: return where(a).count(); } }
          MaskAssignment   | @MaskProgram static long f(Plane a) { §mutable++; return where(a).count(); }
          MaskAssignment   | @MaskProgram static void f(Plane a, long[] out) { §out[0] = where(a).count(); }
          MaskExpression   | @MaskProgram static long f(Plane a) { return where(a).or(§null).count(); }
          MaskExpression   | @MaskProgram static void f(Plane a) { where(a).forEachRow(§row -> {}); }
          MaskExpression   | @MaskProgram static long f(BoolLane[] a) { return anyOf(§a).count(); }
          MaskExpression   | @MaskProgram static long f(IntegerLane a) { return gt(§a, 1).count(); }
          MaskExpression   | Plane p; class In { @MaskProgram long f() { return where(§p).count(); } }
          MaskCall         | @MaskProgram static long f(Plane a) { return §Objects.requireNonNull(where(a)).count(); }
          MaskCall         | static Mask m; @MaskProgram static long f(Plane a) { return §m.count(); }
          MaskCall         | @MaskProgram static String f(Plane a) { return §where(a).explain(); }
          MaskOverridable  | static class C { Mask h(Plane a) { return where(a); } @MaskProgram long f(Plane a) { return §h(a).count(); } }
          MaskRecursion    | static Mask h(Plane a, int n) { return n == 0 ? where(a) : §h(a, n - 1); } @MaskProgram static long f(Plane a) { return h(a, 3).count(); }
          MaskTerminal     | §@MaskProgram static long f(Plane a) { return a.count(); }
          MaskLoop         | @MaskProgram static long f(Plane[] all) { Mask m = allOf(); §for (Plane p : all) m = m.and(p); return m.count(); }
          MaskType         | @MaskProgram static Totals f(DoubleLane d) { return allOf().groupBy(§d).aggregate(); }
          MaskNoLength     | @MaskProgram static int f(long[] out) { return §not(range(1, 2)).rowsInto(0, out); }
          MaskNoLength     | @MaskProgram static long f() { return §not(range(1, 2)).count(); }
          MaskNoLength     | @MaskProgram static Plane f() { return §range(1, 2).keep(); }
          MaskUnresolved   | @MaskProgram static long f(Plane a) { return where(§missing).and(a).count(); }
          MaskUnresolved   | @MaskProgram static long f(Plane a) { return §range("0", 9).and(a).count(); }
          MaskType         | @MaskProgram static boolean f(Plane a) { return §where(a).count(); }
          MaskType         | @MaskProgram static long f(Plane a) { return §a * where(a).count(); }
          MaskClash        | @MaskProgram long f() { return range(0, 1).count(); } §@MaskProgram static long f(Programs p) { return range(0, 1).count(); }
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
  void aPlaneInPlaceOfAMaskIsExplained() {
    assertThat(
            Compiled.compile(
                Compiled.source("@MaskProgram static long f(Plane a) { return a.or(a).count(); }")))
        .hadErrorContainingMatch("Plane\\.or\\(Plane\\) does not.*where\\(plane\\)");
  }

  @Test
  void reportsIndependentErrorsAndNoneInCallers() {
    Compilation compilation =
        Compiled.compile(
            Compiled.source(
                """
                @MaskProgram static long f(Plane a) {
                  Mask bad = where(secret);
                  return bad.and(range(0, mutable++)).count();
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

    assertThat(
            Compiled.compile(
                Compiled.source(program.formatted("long n = size" + " + size".repeat(400)))))
        .hadErrorContainingMatch("MaskTooLarge.*in several steps");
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
  void refusesHelpersThatMultiplyWithoutEnd() {
    String helpers =
        IntStream.range(0, 60)
            .mapToObj(
                i -> "static Mask h%s(Plane a) { return h%s(a).or(h%2$s(a)); }".formatted(i, i + 1))
            .collect(Collectors.joining("\n"));
    Compilation compilation =
        Compiled.compile(
            Compiled.source(
                helpers
                    + "static Mask h60(Plane a) { return where(a); }"
                    + "@MaskProgram static long f(Plane a) { return h0(a).count(); }"));
    assertThat(compilation).hadErrorCount(1);
    assertThat(compilation).hadErrorContaining("[MaskTooLarge]");
  }
}
