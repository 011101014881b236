package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The compiler that runs the processor: where it keeps source text, and how it shows an error. */
interface Host {
  /** Returns the host of an environment, if it is a known one. */
  static Optional<Host> of(ProcessingEnvironment environment) {
    ProcessingEnvironment own = unwrap(environment);
    if (own.getClass().getName().startsWith("org.eclipse.jdt.")) {
      return Optional.of(new Ecj(environment.getMessager()));
    }
    try {
      return Optional.of(new Javac(Trees.instance(own)));
    } catch (IllegalArgumentException notJavac) {
      return Optional.empty();
    }
  }

  /** IntelliJ's build passes a proxy, which javac refuses. */
  private static ProcessingEnvironment unwrap(ProcessingEnvironment environment) {
    try {
      Object unwrapped =
          Class.forName(
                  "org.jetbrains.jps.javac.APIWrappers",
                  true,
                  environment.getClass().getClassLoader())
              .getMethod("unwrap", Class.class, Object.class)
              .invoke(null, ProcessingEnvironment.class, environment);
      return unwrapped instanceof ProcessingEnvironment own ? own : environment;
    } catch (ReflectiveOperationException notIntelliJ) {
      return environment;
    }
  }

  /** Returns the file that declares a top-level class. */
  JavaFileObject sourceOf(Element type) throws IOException;

  /** Reports an error at a tree of a file, in or for some method. */
  void report(String message, SourceFile file, Tree at, Element method);

  /** The JDK's compiler, which puts its caret on any tree, even one that it did not parse. */
  record Javac(Trees trees) implements Host {
    @Override
    public JavaFileObject sourceOf(Element type) throws IOException {
      TreePath path = trees.getPath(type);
      if (path == null) {
        throw new IOException(type + " is not being compiled from source");
      }
      return path.getCompilationUnit().getSourceFile();
    }

    @Override
    public void report(String message, SourceFile file, Tree at, Element method) {
      trees.printMessage(Diagnostic.Kind.ERROR, message, at, file.unit);
    }
  }

  /** Eclipse's compiler, which has no public way to reach source text or to point into a body. */
  record Ecj(Messager messager) implements Host {
    @Override
    public JavaFileObject sourceOf(Element type) throws IOException {
      try {
        Object unit = type;
        for (String field :
            List.of(
                "_binding", "scope", "referenceContext", "compilationResult", "compilationUnit")) {
          unit = unit.getClass().getField(field).get(unit);
        }
        Method contents = unit.getClass().getMethod("getContents");
        String text = new String((char[]) contents.invoke(unit));
        return new SimpleJavaFileObject(
            URI.create("source:///Source.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
      } catch (ReflectiveOperationException | RuntimeException e) {
        throw new IOException("ecj does not give the source of " + type + ": " + e, e);
      }
    }

    @Override
    public void report(String message, SourceFile file, Tree at, Element method) {
      messager.printMessage(Diagnostic.Kind.ERROR, message + "\n" + file.pointTo(at), method);
    }
  }
}
