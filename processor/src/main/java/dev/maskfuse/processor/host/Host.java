package dev.maskfuse.processor.host;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.lang.reflect.Method;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** The compiler that runs the processor: where it keeps source text, and how it shows an error. */
public interface Host {
  /** Returns the host of an environment, if it is a known one. */
  static Optional<Host> of(ProcessingEnvironment environment) {
    ProcessingEnvironment own = unwrap(environment);
    if (own.getClass().getName().startsWith("org.eclipse.jdt.")) {
      return Optional.of(new Ecj(environment.getMessager()));
    }
    try {
      return Optional.of(new Javac(Trees.instance(own), JavacTask.instance(own)));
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

  /** A source file, and what it holds. */
  record Text(JavaFileObject file, String content) {}

  /** Returns the source of a top-level class, unless it has none that can be read. */
  default Optional<Text> textOf(Element type) {
    try {
      JavaFileObject file = sourceOf(type);
      return Optional.of(new Text(file, file.getCharContent(true).toString()));
    } catch (IOException classFile) {
      return Optional.empty();
    }
  }

  /** Returns the compiler's own tree of a method, with any edits of other processors. */
  Optional<MethodTree> treeOf(ExecutableElement method);

  /** Reports a problem at a tree of a file, in or for some declaration. */
  void report(Diagnostic.Kind kind, String message, SourceFile file, Tree at, Element declaration);

  /** The JDK's compiler, which puts its caret on any tree, even one that it did not parse. */
  record Javac(Trees trees, JavacTask task) implements Host {
    @Override
    public JavaFileObject sourceOf(Element type) throws IOException {
      TreePath path = trees.getPath(type);
      if (path == null) {
        throw new IOException(type + " is not being compiled from source");
      }
      return path.getCompilationUnit().getSourceFile();
    }

    @Override
    public Optional<MethodTree> treeOf(ExecutableElement method) {
      return Optional.ofNullable(trees.getTree(method));
    }

    @Override
    public void report(
        Diagnostic.Kind kind, String message, SourceFile file, Tree at, Element declaration) {
      trees.printMessage(kind, message, at, file.unit);
    }

    /** Passes on each top-level class, and its file, once all processing is over. */
    void beforeAnalysis(BiConsumer<CompilationUnitTree, TypeElement> action) {
      task.addTaskListener(
          new TaskListener() {
            @Override
            public void started(TaskEvent event) {
              if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
                action.accept(event.getCompilationUnit(), event.getTypeElement());
              }
            }
          });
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
        // The class of a compact source file takes the file's name.
        URI name = new URI("source", null, "/" + type.getSimpleName() + ".java", null);
        return new SimpleJavaFileObject(name, JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return text;
          }
        };
      } catch (ReflectiveOperationException | URISyntaxException | RuntimeException e) {
        throw new IOException("ecj does not give the source of " + type + ": " + e, e);
      }
    }

    @Override
    public Optional<MethodTree> treeOf(ExecutableElement method) {
      return Optional.empty();
    }

    @Override
    public void report(
        Diagnostic.Kind kind, String message, SourceFile file, Tree at, Element declaration) {
      messager.printMessage(kind, message + "\n" + file.pointTo(at), declaration);
    }
  }
}
