package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.JavaFileObjects;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;
import org.junit.jupiter.api.Test;

/** Programs among other classes, whose names they import, hide or clash with. */
class NeighboursTest {
  private static final JavaFileObject LIMITS =
      file(
          "org.Limits",
          """
          public class Limits {
            protected Limits() {}
            public static final int K = 5;
            protected static final int P = 6;
            public static long range(long lo, long hi) { return 100; }
          }
          """);

  private static JavaFileObject file(String name, String text) {
    String home = name.substring(0, name.lastIndexOf('.'));
    return JavaFileObjects.forSourceString(
        name, "package " + home + "; import dev.maskfuse.dsl.*;\n" + text);
  }

  @Test
  void aSingleImportHidesOurs() {
    String text =
        """
        import static dev.maskfuse.dsl.Masks.*;
        import static org.Limits.range;
        import static org.Limits.*;
        class Programs { @MaskProgram static long f() { return range(0, 1) + Masks.range(0, K).count(); } }
        """;
    Compiled.of(file("test.Programs", text), LIMITS).assertBoth(105L, "f");
  }

  @Test
  void aParameterIsNamedLikeAClassThatAHelperUses() {
    String text =
        """
        import static org.Limits.K;
        class Programs extends org.Limits {
          private static long k() { return org.Limits.K; }
          @MaskProgram static long f(long Limits, long n) { return Masks.range(0, k() + P + Limits + n).count(); }
        }
        """;
    Compiled.of(file("test.Programs", text), LIMITS).assertBoth(14L, "f", 1L, 2L);
  }

  @Test
  void neighboursAreNamedLikeClassesThatKernelsUse() {
    Stream<JavaFileObject> neighbours =
        Stream.of("Math", "Long", "Objects", "Checks", "Generated", "String", "Override", "Limits")
            .map(name -> file("test." + name, "class " + name + " { static final int K = 1; }"));
    JavaFileObject programs =
        Compiled.source(
            """
            @MaskProgram static long f(long n) {
              return range(Math.K, java.lang.Math.max(n, Limits.K + org.Limits.K)).and(Plane.full(9)).count() + Long.K + Checks.K;
            }
            """);
    Compiled.of(
            Stream.concat(neighbours, Stream.of(programs, LIMITS)).toArray(JavaFileObject[]::new))
        .assertBoth(7L, "f", 2L);
  }

  @Test
  void aClassHasTheKernelsName() {
    Compilation compilation =
        Compiled.compile(
            Compiled.source("@MaskProgram static long f(Plane a) { return where(a).count(); }"),
            file("test.ProgramsKernels", "class ProgramsKernels {}"));
    assertThat(compilation).hadErrorContaining("[MaskClash]");
    assertEquals(1, compilation.errors().size(), compilation.errors()::toString);
  }
}
