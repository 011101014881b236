package dev.maskfuse.processor;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.function.ThrowingConsumer;
import org.junit.jupiter.api.io.TempDir;

/** Each change to the language since 17 gets a right kernel or a tagged error. */
class NewerJavaTest {
  private static final int JDK = Runtime.version().feature();
  private static final String DOCLINT = "-Xdoclint:all,-missing";

  @TempDir Path directory;

  /** A JDK runs the cases that it can compile. */
  @TestFactory
  Stream<DynamicTest> changes() {
    return Stream.of(
            since(17, "UTF-8, snippets and Markdown comments", NewerJavaTest::text),
            since(21, "patterns", NewerJavaTest::patterns),
            since(22, "unnamed variables and patterns", NewerJavaTest::unnamed),
            since(25, "module imports", NewerJavaTest::moduleImports),
            since(25, "an import of our module", NewerJavaTest::ourModule),
            since(25, "compact source files", NewerJavaTest::compact),
            since(25, "what a compact source file hides", NewerJavaTest::compactRefusals),
            since(25, "flexible constructors", NewerJavaTest::constructors),
            since(25, "primitive patterns", NewerJavaTest::primitivePatterns))
        .flatMap(test -> test);
  }

  private Stream<DynamicTest> since(int release, String name, ThrowingConsumer<Project> test) {
    return Stream.of(
            dynamicTest(
                name, () -> test.accept(new Project(Files.createTempDirectory(directory, "")))))
        .filter(any -> JDK >= release);
  }

  private static void text(Project project) throws Exception {
    project
        .source(
            "Q",
            """
            final class Q {
              /// Counts *seven* rows of a [Plane].
              @MaskProgram static long markdown(Plane 行) {
                // {@snippet : int x; } stays text
                /// So do */ and `@link`.
                long 𝑛 = "é😀".length() + (long) (2e23 / 0.5e23);
                return range(0, 𝑛).and(行).count();
              }
            }
            """)
        .compileAsMarked(DOCLINT)
        .assertSeven("test.Q", "markdown");
  }

  private static void patterns(Project project) throws Exception {
    project
        .source("Shape", "sealed interface Shape permits Span, Fixed {}")
        .source("Span", "record Span(int lo, int hi) implements Shape {}")
        .source("Fixed", "enum Fixed implements Shape { ALL }")
        .source(
            "Q",
            """
            final class Q {
              static int end(Shape s) {
                return switch (s) { case Span(int lo, var hi) when lo > 0 -> hi; case Span x -> 0; case Fixed.ALL -> 9; };
              }
              static final java.util.List<Integer> ENDS = java.util.List.of(1, 7);
              @MaskProgram static long called(Plane a) { return range(0, end(new Span(1, 7))).and(a).count(); }
              @MaskProgram static long sequenced(Plane a) { return range(0, ENDS.reversed().getFirst()).and(a).count(); }
            }
            """)
        .compileAsMarked(DOCLINT)
        .assertSeven("test.Q", "called", "sequenced");
    project
        .source(
            "Refused",
            """
            final class Refused {
              @MaskProgram static long record(Plane a, Shape s) {
                if (s instanceof Span(int lo, int hi)) // ERROR MaskExpression
                  return range(lo, hi).count();
                return where(a).count();
              }
              @MaskProgram static long statement(Plane a, Shape s) {
                switch (s) { case null -> {} case Span(var lo, var hi) -> {} case Fixed.ALL -> {} } // ERROR MaskStatement
                return where(a).count();
              }
              @MaskProgram static long expression(Plane a, Shape s) {
                return range(0, switch (s) { case Span x when x.lo() > 0 -> 1; default -> 2; }).count(); // ERROR MaskExpression
              }
            }
            """)
        .compileAsMarked();
  }

  private static void unnamed(Project project) throws Exception {
    project
        .source(
            "Q",
            """
            final class Q {
              static int calls;
              static int next() { return ++calls; }
              private static Mask helper(Plane a) { var _ = next(); return where(a); }
              @MaskProgram static long effects(Plane a) {
                var _ = next();
                int _ = next(), _ = next();
                final long _ = next();
                Object _ = next();
                int unused = next();
                return helper(a).and(range(0, calls + unused - 6)).count();
              }
              @MaskProgram static long masks(Plane a) {
                Mask _ = not(a);
                var _ = where(a).count();
                var _ = where(a).keep();
                Plane _ = a;
                long[] _ = {1, 2};
                String _ = null;
                var _ = a.length() > 1 ? where(a) : not(a);
                if (a.length() > 1) { var _ = where(a).any(); }
                return range(0, 7).and(a).count();
              }
            }
            """)
        .compileAsMarked(DOCLINT)
        .assertSeven("test.Q", "effects", "masks");
    project
        .source(
            "Refused",
            """
            record Refused(int lo, int hi) {
              @MaskProgram static long f(Plane a, Object o, int[] all) {
                boolean b = o instanceof Refused(int _, _); // ERROR MaskExpression
                where(a).forEachRow(_ -> {}); // ERROR MaskExpression
                for (int _ : all) {} // ERROR MaskLoop
                try { a.count(); } catch (RuntimeException _) {} // ERROR MaskStatement
                return where(a).count();
              }
            }
            """)
        .compileAsMarked();
  }

  private static void moduleImports(Project project) throws Exception {
    project
        .source(
            "Q",
            """
            import module java.base;
            import module java.sql;
            import java.sql.Date;
            import other.*;
            final class Q {
              @MaskProgram static long direct(Plane a) {
                BitSet none = new BitSet();
                return range(none.length(), DayOfWeek.SUNDAY.getValue()).and(a).count();
              }
              @MaskProgram static long transitive(Plane a) { return range(0, Level.INFO.intValue() - 793).and(a).count(); }
              @MaskProgram static long single(Plane a) { return range(0, Date.valueOf("2000-01-07").toLocalDate().getDayOfMonth()).and(a).count(); }
              @MaskProgram static long onDemand(Plane a) { return range(0, Period.END).and(a).count(); }
              @MaskProgram static long neighbour(Plane a) { return range(0, Clock.END).and(a).count(); }
            }
            """)
        .source("Clock", "final class Clock { static final int END = 7; }")
        .file(
            "src/other/Period.java",
            "package other; public enum Period {; public static final int END = 7; }")
        .compileAsMarked(DOCLINT)
        .assertSeven("test.Q", "direct", "transitive", "single", "onDemand", "neighbour");
  }

  private static void ourModule(Project project) throws Exception {
    project
        .file("src/module-info.java", "module app { requires dev.maskfuse.dsl; }")
        .file(
            "src/test/Q.java",
            """
            package test;
            import module dev.maskfuse.dsl;
            final class Q {
              @MaskProgram static long f(Plane a) {
                Mask first = Masks.range(0, Plane.full(7).length());
                return first.and(a).count();
              }
              Object local = new Object() { @MaskProgram void g() {} }; // WARNING MaskLocal
            }
            """)
        .compileAsMarked("--module-path", Project.join(Project.LIBRARIES))
        .assertSeven("test.Q", "f");
  }

  private static void compact(Project project) throws Exception {
    project
        .file(
            "src/Script.java",
            Project.IMPORTS
                + """
                static final int END = 7;
                static long start() { return new BitSet().length(); }
                static Mask first(Plane a) { return range(start(), END).and(a); }
                @MaskProgram static long helpers(Plane a) { return first(a).count(); }
                @MaskProgram static long base(Plane a) {
                  IO.print("");
                  return range(0, Duration.ofDays(7).toDays()).and(a).count();
                }
                void main() { IO.println(ScriptKernels.helpers(Plane.full(9))); }
                """)
        .compileAsMarked(DOCLINT)
        .assertSeven("Script", "helpers", "base");
  }

  private static void compactRefusals(Project project) throws Exception {
    project
        .file(
            "src/Script.java",
            Project.IMPORTS
                + """
                static Plane shared;
                record Span(int lo, int hi) {
                  @MaskProgram static long nested(Plane a) { return where(a).count(); }
                  @MaskProgram long own() { return range(lo, hi).count(); } // ERROR MaskPrivate
                }
                enum Kind { ONE }
                @MaskProgram long instance(Plane a) { return where(a).count(); } // ERROR MaskPrivate
                @MaskProgram static long field() { return where(shared).count(); } // ERROR MaskPrivate
                @MaskProgram static long type(Span s) { return range(0, 1).count(); } // ERROR MaskPrivate
                @MaskProgram static long constant() { return range(0, Kind.ONE.ordinal()).count(); } // ERROR MaskPrivate
                @MaskProgram static long made() { return range(0, new Span(1, 2).hi()).count(); } // ERROR MaskPrivate
                void main() {}
                """)
        .compileAsMarked();
    assertTrue(project.messages().stream().allMatch(text -> text.contains("compact source file")));
  }

  private static void constructors(Project project) throws Exception {
    project
        .source(
            "Q",
            """
            final class Q {
              final long rows;
              Q(Plane a) {
                class Early {
                  @MaskProgram long f() { return where(a).count(); } // WARNING MaskLocal
                }
                rows = QKernels.seven(a);
                super();
              }
              @MaskProgram static long seven(Plane a) { return range(0, 7).and(a).count(); }
              @MaskProgram static long made(Plane a) { return range(0, new Q(a).rows).count(); }
            }
            """)
        .compileAsMarked()
        .assertSeven("test.Q", "seven", "made");
  }

  private static void primitivePatterns(Project project) throws Exception {
    project.source(
        "Q",
        """
        final class Q {
          static int narrow(long n) { return n instanceof int i ? i : 0; }
          @MaskProgram static long called(Plane a) { return range(0, narrow(7)).and(a).count(); }
          @MaskProgram static long own(long n) { return n instanceof int i ? range(0, i).count() : 0; }
        }
        """);
    assertEquals(
        List.of("Q.java:5 ERROR MaskExpression"),
        project.compile("--enable-preview", "--release", String.valueOf(JDK)).stream()
            .filter(report -> !report.contains(".preview."))
            .toList());
  }
}
