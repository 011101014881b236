package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import java.lang.reflect.Proxy;
import java.util.Set;
import java.util.function.UnaryOperator;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.TypeElement;
import javax.tools.JavaFileObject;
import org.jetbrains.jps.javac.APIWrappers;
import org.junit.jupiter.api.Test;

/** IntelliJ's build hands a processor a proxy in place of javac's environment. */
class WrappedEnvironmentTest {
  private static final String PROGRAM =
      "@MaskProgram static long both(Plane a, Plane b) { return where(a).and(b).count(); }";

  @Test
  void writesTheSameKernelUnderIntelliJsProxy() {
    Compilation compilation = compile(Compiled.source(PROGRAM), WrappedEnvironmentTest::intelliJ);
    assertThat(compilation).succeededWithoutWarnings();
    assertThat(compilation)
        .generatedSourceFile("test.ProgramsKernels")
        .contentsAsUtf8String()
        .isEqualTo(Compiled.of(PROGRAM).kernelSource());
  }

  @Test
  void pointsIntoABodyUnderIntelliJsProxy() {
    JavaFileObject source =
        Compiled.source(
            """
            @MaskProgram static long drain(Plane a) {
              while (where(a).any()) {}
              return where(a).count();
            }
            """);
    assertThat(compile(source, WrappedEnvironmentTest::intelliJ))
        .hadErrorContaining("[MaskLoop]")
        .inFile(source)
        .onLine(Compiled.FIRST_LINE + 1)
        .atColumn(3);
  }

  @Test
  void refusesAProxyThatItCannotUnwrap() {
    assertThat(compile(Compiled.source(PROGRAM), WrappedEnvironmentTest::unknown))
        .hadErrorContaining("[MaskCompiler]");
  }

  private static ProcessingEnvironment intelliJ(ProcessingEnvironment environment) {
    return APIWrappers.proxy(ProcessingEnvironment.class, environment);
  }

  private static ProcessingEnvironment unknown(ProcessingEnvironment environment) {
    return (ProcessingEnvironment)
        Proxy.newProxyInstance(
            WrappedEnvironmentTest.class.getClassLoader(),
            new Class<?>[] {ProcessingEnvironment.class},
            (proxy, method, arguments) -> method.invoke(environment, arguments));
  }

  private static Compilation compile(
      JavaFileObject source, UnaryOperator<ProcessingEnvironment> wrapper) {
    return Compiler.javac().withProcessors(new Wrapping(wrapper)).compile(source);
  }

  /** Runs the real processor in a wrapped environment. */
  private static final class Wrapping extends AbstractProcessor {
    private final MaskProcessor processor = new MaskProcessor();
    private final UnaryOperator<ProcessingEnvironment> wrapper;

    Wrapping(UnaryOperator<ProcessingEnvironment> wrapper) {
      this.wrapper = wrapper;
    }

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
      super.init(environment);
      processor.init(wrapper.apply(environment));
    }

    @Override
    public Set<String> getSupportedAnnotationTypes() {
      return processor.getSupportedAnnotationTypes();
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
      return processor.getSupportedSourceVersion();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
      processor.process(annotations, round);
      return false;
    }
  }
}
