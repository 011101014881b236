package dev.maskfuse.processor.host;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Imports;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Typing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.JavaFileObject;

/**
 * Warns of programs in local and anonymous classes. No round shows their annotations, and a
 * compilation may have no others of ours.
 */
public final class LocalPrograms {
  private static final String ANNOTATION = MaskProgram.class.getSimpleName();

  private final ProcessingEnvironment environment;
  private final Host host;
  private final Set<CompilationUnitTree> seen = Collections.newSetFromMap(new WeakHashMap<>());

  private LocalPrograms(ProcessingEnvironment environment, Host host) {
    this.environment = environment;
    this.host = host;
    if (host instanceof Host.Javac javac) {
      javac.beforeAnalysis((unit, type) -> check(javac, unit, type));
    }
  }

  /** Starts to watch a compilation, if its compiler is a known one. */
  public static Optional<LocalPrograms> watch(ProcessingEnvironment environment) {
    return Host.of(environment).map(host -> new LocalPrograms(environment, host));
  }

  /** Returns whether the compiler has no events to listen to, so that each round must be shown. */
  public boolean needsEveryRound() {
    return host instanceof Host.Ecj;
  }

  /** Looks through the classes of a round, if no event will bring them. */
  public void look(RoundEnvironment round) {
    if (needsEveryRound()) {
      for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
        host.textOf(type)
            .filter(text -> text.content().contains(ANNOTATION))
            .ifPresent(text -> check(text.file(), type));
      }
    }
  }

  private void check(JavaFileObject source, TypeElement type) {
    try {
      for (SourceFile file :
          SourceFile.parse(List.of(source), new Typing(environment, type), host).values()) {
        file.declarationOf(type).stream()
            .flatMap(tree -> find(new TreePath(new TreePath(file.unit), tree), type).stream())
            .forEach(
                at -> host.report(Problem.LOCAL.kind(), Problem.LOCAL.message(), file, at, type));
      }
    } catch (IOException e) {
      environment.getMessager().printMessage(Problem.IO.kind(), Problem.IO.message(e), type);
    }
  }

  private void check(Host.Javac javac, CompilationUnitTree unit, TypeElement type) {
    if (seen.add(unit)) {
      for (Tree at : find(new TreePath(unit), type)) {
        javac.trees().printMessage(Problem.LOCAL.kind(), Problem.LOCAL.message(), at, unit);
      }
    }
  }

  /** Returns the annotations of the local programs under a tree, in the file of some class. */
  private List<AnnotationTree> find(TreePath root, TypeElement type) {
    List<AnnotationTree> found = new ArrayList<>();
    new TreePathScanner<Void, Void>() {
      @Override
      public Void visitMethod(MethodTree method, Void unused) {
        method.getModifiers().getAnnotations().stream()
            .filter(annotation -> isLocal(getCurrentPath()))
            .filter(annotation -> isOurs(annotation, root.getCompilationUnit(), type))
            .forEach(found::add);
        return super.visitMethod(method, null);
      }
    }.scan(root, null);
    return found;
  }

  private static boolean isLocal(TreePath method) {
    TreePath at = method.getParentPath();
    while (at.getLeaf() instanceof ClassTree) {
      at = at.getParentPath();
    }
    return !(at.getLeaf() instanceof CompilationUnitTree);
  }

  private boolean isOurs(AnnotationTree annotation, CompilationUnitTree unit, TypeElement from) {
    Tree name = annotation.getAnnotationType();
    return name.toString().endsWith(ANNOTATION)
        && new Names(new Typing(environment, from), from, new Imports(unit, /* compact= */ false))
            .type(name)
            .filter(type -> TypeParts.is(type.asType(), MaskProgram.class))
            .isPresent();
  }
}
