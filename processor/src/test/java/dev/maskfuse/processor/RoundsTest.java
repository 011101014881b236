package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import org.junit.jupiter.api.Test;

/** Programs that use a class which another processor writes. */
class RoundsTest {
  @SupportedAnnotationTypes("*")
  private static final class Generator extends AbstractProcessor {
    private boolean written;

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      if (!written) {
        written = true;
        try (Writer out = processingEnv.getFiler().createSourceFile("test.Late").openWriter()) {
          out.write(
              """
              package test;
              public class Late {
                public static final int K = 7;
                public dev.maskfuse.runtime.Plane open;
                public static long eq(Object lane, long value) { return 1; }
              }
              """);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
      return false;
    }
  }

  private static Compilation compile(String declaration) {
    return Compiler.javac()
        .withProcessors(new Generator(), new MaskProcessor())
        .withOptions("-Xlint:all,-classfile,-processing")
        .compile(
            JavaFileObjects.forSourceString(
                "test.Programs",
                """
                package test;
                import static dev.maskfuse.dsl.Masks.*;
                import dev.maskfuse.dsl.*;
                import dev.maskfuse.runtime.*;
                public class Programs
                """
                    + declaration.replace("@P", "@MaskProgram public static long")),
            JavaFileObjects.forSourceString(
                "other.Caller",
                """
                package other;
                import test.ProgramsKernels;
                class Caller { long n = ProgramsKernels.f(null); }
                """));
  }

  private static void accepts(String declaration) {
    assertThat(compile(declaration)).succeededWithoutWarnings();
  }

  @Test
  void inASignature() {
    accepts("{ @P f(Late late) { return where(late.open).count(); } }");
  }

  @Test
  void inABody() {
    accepts("{ @P f(Plane a) { return range(0, Late.K).and(a).count(); } }");
  }

  @Test
  void asTheTypeOfAField() {
    accepts("{ static Late late; @P f(Plane a) { return where(late.open).count(); } }");
  }

  @Test
  void inAPrivateConstant() {
    accepts(
        "{ private static final int K = Late.K + 1;"
            + " @P f(Plane a) { return range(0, K).and(a).count(); } }");
  }

  @Test
  void inAHelpersSignature() {
    accepts(
        "{ static Mask open(Late late) { return where(late.open); }"
            + " @P f(Plane a) { return open(null).count(); } }");
  }

  @Test
  void asASuperclassWhoseMethodHidesOurs() {
    accepts("extends Late { @P f(IntLane v) { return eq(v, 1) + gt(v, 1).count(); } }");
  }

  @Test
  void asTheSuperclassOfAnArgument() {
    accepts(
        """
        { static class Sub extends Late {}
          static Mask h(Object o) { return shared; } static Mask shared;
          static Mask h(Late o) { return where(o.open); }
          @P f(Plane a) { return h(new Sub()).count(); } }
        """);
  }

  @Test
  void aClassThatNeverAppearsIsReported() {
    assertThat(compile("{ @P f(Plane a) { return where(Never.A).count(); } }"))
        .hadErrorContaining("[MaskUnresolved]");
  }
}
