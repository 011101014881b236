package dev.maskfuse.processor.parse;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import dev.maskfuse.processor.model.Enclosing;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * A source file, parsed afresh. The compiler's own trees may have been edited by other processors,
 * and asking it to resolve a name inside a body can crash it.
 */
final class SourceFile {
  private final Trees compiler;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;
  private final String text;

  SourceFile(Trees compiler, JavaFileObject file) throws IOException {
    this.compiler = compiler;
    // The compiler reports syntax errors itself.
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    Writer.nullWriter(), null, d -> {}, List.of("-proc:none"), null, List.of(file));
    unit = task.parse().iterator().next();
    positions = Trees.instance(task).getSourcePositions();
    text = file.getCharContent(true).toString();
  }

  List<? extends ImportTree> imports() {
    return unit.getImports();
  }

  /** Returns the annotated methods that a class declares, in source order. */
  List<MethodTree> programsOf(TypeElement type) {
    List<MethodTree> programs = new ArrayList<>();
    for (Tree member : membersOf(type)) {
      if (member instanceof MethodTree method
          && method.getModifiers().getAnnotations().stream()
              .anyMatch(a -> a.getAnnotationType().toString().matches("(.*\\.)?MaskProgram"))) {
        programs.add(method);
      }
    }
    return programs;
  }

  private List<? extends Tree> membersOf(Element type) {
    if (!(type instanceof TypeElement)) {
      return unit.getTypeDecls();
    }
    for (Tree member : membersOf(Enclosing.of(type))) {
      if (member instanceof ClassTree found
          && found.getSimpleName().contentEquals(type.getSimpleName())) {
        return found.getMembers();
      }
    }
    return List.of();
  }

  /** Returns the lines of a method's statements, without their common indentation. */
  List<String> linesOf(MethodTree method) {
    int start = (int) positions.getStartPosition(unit, method.getBody()) + 1;
    int end = (int) positions.getEndPosition(unit, method.getBody()) - 1;
    return text.substring(start, end)
        .stripTrailing()
        .stripIndent()
        .lines()
        .dropWhile(String::isBlank)
        .toList();
  }

  void report(Tree at, String message) {
    compiler.printMessage(Diagnostic.Kind.ERROR, message, at, unit);
  }
}
