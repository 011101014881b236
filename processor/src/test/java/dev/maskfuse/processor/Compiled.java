package dev.maskfuse.processor;

import static com.google.testing.compile.CompilationSubject.assertThat;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.testing.compile.Compilation;
import com.google.testing.compile.Compiler;
import com.google.testing.compile.JavaFileObjects;
import dev.maskfuse.dsl.cache.Cache;
import dev.maskfuse.dsl.cache.Mode;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.testing.Model;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import javax.tools.JavaFileObject;

/** A class {@code test.Programs} and its kernels, compiled by the real processor and loaded. */
public final class Compiled extends ClassLoader {
  /** The members of a class start on this line of its source. */
  static final int FIRST_LINE = 6;

  /** Stands for the class "Programs", called so that each mask is compiled at run time. */
  static final String HOT = "Programs, compiled at run time";

  private final Compilation compilation;

  private Compiled(Compilation compilation) {
    super(Compiled.class.getClassLoader());
    this.compilation = compilation;
    assertThat(compilation).succeededWithoutWarnings();
  }

  static Compiled of(String members) {
    return of(source(members));
  }

  public static Compiled of(JavaFileObject... sources) {
    return new Compiled(compile(sources));
  }

  /** Compiles with a lower limit on methods, so that small programs take the large forms. */
  static Compiled of(String members, KernelSize size) {
    return new Compiled(compile(size, source(members)));
  }

  static JavaFileObject source(String members) {
    return JavaFileObjects.forSourceString(
        "test.Programs",
        """
        package test;
        import static dev.maskfuse.dsl.Masks.*;
        import dev.maskfuse.dsl.*; import java.util.*;
        import dev.maskfuse.runtime.*;
        final class Programs {
        """
            + members
            + "\n}\n");
  }

  static Compilation compile(JavaFileObject... sources) {
    return compile(KernelSize.JIT, sources);
  }

  private static Compilation compile(KernelSize size, JavaFileObject... sources) {
    return Compiler.javac()
        .withProcessors(new MaskProcessor(size))
        .withOptions(
            "-Xlint:all,-classfile", "-Xdoclint:all,-missing", "-Werror", "--release", "17")
        .compile(sources);
  }

  String kernelSource() {
    try {
      return compilation
          .generatedSourceFile("test.ProgramsKernels")
          .orElseThrow()
          .getCharContent(true)
          .toString();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Returns a method's result, or the exception that it throws. */
  Object call(String className, String name, Object... arguments) {
    Mode before = Mode.current();
    (className.equals(HOT) ? Mode.ALWAYS : Mode.NEVER).use();
    Object result = invoke(className.equals(HOT) ? "Programs" : className, name, arguments);
    before.use();
    assertEquals(0, Cache.REFUSALS.getAndSet(0), "kernels that could not be defined");
    return result;
  }

  private Object invoke(String className, String name, Object... arguments) {
    try {
      Method method =
          Stream.of(loadClass("test." + className).getDeclaredMethods())
              .filter(m -> m.getName().equals(name) && m.getParameterCount() == arguments.length)
              .findFirst()
              .orElseThrow();
      method.setAccessible(true);
      return method.invoke(null, arguments);
    } catch (InvocationTargetException e) {
      return e.getCause();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(name, e);
    }
  }

  Object kernel(String name, Object... arguments) {
    return call("ProgramsKernels", name, arguments);
  }

  Object direct(String name, Object... arguments) {
    return call("Programs", name, arguments);
  }

  /** Asserts that all ways to run a program give a result, or throw a class of exception. */
  void assertBoth(Object expected, String name, Object... arguments) {
    for (String way : Trial.CLASSES) {
      assertEquals(expected, outcome(call(way, name, arguments), expected), name + " in " + way);
    }
  }

  private static Object outcome(Object result, Object expected) {
    if (result instanceof Throwable thrown && !(expected instanceof Class<?>)) {
      throw new AssertionError(thrown);
    }
    return result instanceof Throwable
        ? result.getClass()
        : result instanceof Plane plane ? Model.read(plane) : result;
  }

  /** Returns the class files of the kernels' class and of the classes in it. */
  List<byte[]> kernelClassFiles() throws ClassNotFoundException {
    List<byte[]> files = new ArrayList<>();
    for (Class<?> type : loadClass("test.ProgramsKernels").getNestMembers()) {
      files.add(classFile(type.getName()));
    }
    return files;
  }

  byte[] classFile(String name) throws ClassNotFoundException {
    String path = "/" + name.replace('.', '/') + ".class";
    for (JavaFileObject file : compilation.generatedFiles()) {
      if (file.toUri().getPath().endsWith(path)) {
        try (InputStream in = file.openInputStream()) {
          return in.readAllBytes();
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      }
    }
    throw new ClassNotFoundException(name);
  }

  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = classFile(name);
    return defineClass(name, bytes, 0, bytes.length);
  }
}
