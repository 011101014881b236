package dev.maskfuse.processor.resolve;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The imports of a file, as names. */
public final class Imports {
  private record Import(boolean isStatic, String from, String last) {}

  /** The modules whose exported packages are imported. */
  final List<String> modules = new ArrayList<>();

  /** Whether it is a compact source file, whose class no code can name. */
  public final boolean compact;

  private final List<Import> imports = new ArrayList<>();

  public Imports(CompilationUnitTree unit, boolean compact) {
    this.compact = compact;
    if (compact) {
      modules.add("java.base");
    }
    for (ImportTree declaration : unit.getImports()) {
      // The API of JDK 17 has no other way to ask.
      if (declaration.toString().startsWith("import module ")) {
        modules.add(declaration.getQualifiedIdentifier().toString());
      } else if (declaration.getQualifiedIdentifier() instanceof MemberSelectTree name) {
        imports.add(
            new Import(
                declaration.isStatic(),
                name.getExpression().toString(),
                name.getIdentifier().toString()));
      }
    }
  }

  /** Returns the packages or classes from which {@code last}, a name or a star, is imported. */
  Stream<String> endingIn(String last, boolean isStatic) {
    return imports.stream()
        .filter(i -> i.isStatic == isStatic && i.last.equals(last))
        .map(Import::from);
  }

  /** Returns the classes from which anything is imported statically. */
  Stream<String> staticSources() {
    return imports.stream().filter(Import::isStatic).map(Import::from);
  }
}
