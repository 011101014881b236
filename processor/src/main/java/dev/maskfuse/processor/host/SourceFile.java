package dev.maskfuse.processor.host;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.resolve.Imports;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Typing;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;

/**
 * A source file, parsed afresh. The compiler's own trees may have been edited by other processors,
 * and asking it to resolve a name inside a body can crash it.
 */
public final class SourceFile {
  public final CompilationUnitTree unit;
  public final Imports imports;
  private final Typing typing;
  private final Host host;
  private final SourcePositions positions;
  private final String text;
  private final Map<TypeElement, Names> names = new HashMap<>();
  private final Map<TypeElement, Map<String, List<MethodTree>>> methods = new HashMap<>();

  private SourceFile(CompilationUnitTree unit, SourcePositions positions, Typing typing, Host host)
      throws IOException {
    this.unit = unit;
    this.positions = positions;
    this.typing = typing;
    this.host = host;
    text = unit.getSourceFile().getCharContent(true).toString();
    imports = new Imports(unit, unit.getTypeDecls().stream().anyMatch(this::isImplicit));
  }

  /** The class of a compact source file is final, though no text says so. */
  private boolean isImplicit(Tree declaration) {
    return declaration instanceof ClassTree type
        && type.getModifiers().getFlags().contains(Modifier.FINAL)
        && positions.getStartPosition(unit, type.getModifiers()) == Diagnostic.NOPOS;
  }

  /** Parses files in one task, which is much quicker than a task for each. */
  public static Map<JavaFileObject, SourceFile> parse(
      List<JavaFileObject> files, Typing typing, Host host) throws IOException {
    Map<JavaFileObject, SourceFile> parsed = new HashMap<>();
    // The compiler reports syntax errors itself.
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, d -> {}, List.of("-proc:none"), null, files);
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    for (CompilationUnitTree unit : task.parse()) {
      parsed.put(files.get(parsed.size()), new SourceFile(unit, positions, typing, host));
    }
    return parsed;
  }

  public Names names(TypeElement owner) {
    return names.computeIfAbsent(owner, type -> new Names(typing, type, imports));
  }

  /** Returns the declaration of a method, unless the compiler or a processor added it. */
  public Optional<MethodTree> method(ExecutableElement method) {
    TypeElement owner = Enclosing.type(method);
    List<MethodTree> overloads =
        methods(owner, method.getSimpleName().toString(), method.getParameters().size());
    List<ExecutableElement> rivals =
        typing.classes.methods(owner, method.getSimpleName().toString()).stream()
            .map(Names.Member::element)
            .filter(other -> Enclosing.type(other).equals(owner))
            .filter(other -> other.getParameters().size() == method.getParameters().size())
            .toList();
    if (rivals.size() == 1) {
      return overloads.stream().findFirst();
    }
    // An added method must not take the body of an overload that was written.
    Names scope = names(owner);
    return overloads.stream()
        .filter(
            tree ->
                rivals.stream()
                    .allMatch(rival -> matches(tree, rival, scope) <= matches(tree, method, scope)))
        .max(Comparator.comparingInt(tree -> matches(tree, method, scope)));
  }

  /** Returns a method as the compiler holds it, after the edits of other processors. */
  public Optional<MethodTree> rewritten(ExecutableElement method) {
    return host.treeOf(method);
  }

  /** Scores the parameters: a type that is spelled out and wrong rules a declaration out. */
  private int matches(MethodTree tree, ExecutableElement method, Names scope) {
    int score = 0;
    for (int i = 0; i < tree.getParameters().size(); i++) {
      Tree spelled = tree.getParameters().get(i).getType();
      TypeMirror type = method.getParameters().get(i).asType();
      Optional<TypeMirror> known =
          scope.typeOf(
              spelled instanceof ParameterizedTypeTree generic ? generic.getType() : spelled);
      boolean same =
          (known.isPresent() && type.getKind() != TypeKind.TYPEVAR)
              ? typing.isSame(typing.erasure(known.get()), typing.erasure(type))
              : bare(spelled.toString()).equals(bare(type.toString()));
      score += same ? 1 : 0;
    }
    return score;
  }

  private static String bare(String type) {
    return type.replace("...", "[]").replaceAll("@[\\w.]+|<.*>|\\w+\\.|\\s", "");
  }

  public List<MethodTree> methods(TypeElement owner, String name, int arity) {
    return methods
        .computeIfAbsent(
            owner,
            type ->
                membersOf(type).stream()
                    .filter(MethodTree.class::isInstance)
                    .map(MethodTree.class::cast)
                    .collect(Collectors.groupingBy(method -> method.getName().toString())))
        .getOrDefault(name, List.of())
        .stream()
        .filter(method -> method.getParameters().size() == arity)
        .toList();
  }

  private List<? extends Tree> membersOf(Element type) {
    return type instanceof TypeElement declared
        ? declarationOf(declared).map(ClassTree::getMembers).orElse(List.of())
        : unit.getTypeDecls();
  }

  Optional<ClassTree> declarationOf(TypeElement type) {
    for (Tree member : membersOf(Enclosing.of(type))) {
      if (member instanceof ClassTree found
          && (isImplicit(found)
              || found.getSimpleName().toString().equals(type.getSimpleName().toString()))) {
        return Optional.of(found);
      }
    }
    return Optional.empty();
  }

  /** Returns whether the initialiser of a field reads a field of a class that is not known. */
  public boolean initialisesFromUnknownClass(TypeElement owner) {
    Names scope = names(owner);
    List<Tree> unknown = new ArrayList<>();
    TreeScanner<Void, Void> scanner =
        new TreeScanner<>() {
          @Override
          public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
            Tree from = tree.getExpression();
            if (from.toString().matches("(\\w+\\.)*\\p{Lu}\\w*\\p{Ll}\\w*")
                && scope.type(from).isEmpty()) {
              unknown.add(from);
            }
            return null;
          }
        };
    membersOf(owner).stream()
        .filter(VariableTree.class::isInstance)
        .forEach(field -> scanner.scan(((VariableTree) field).getInitializer(), null));
    return !unknown.isEmpty();
  }

  public boolean contains(int character) {
    return text.indexOf(character) >= 0;
  }

  /** Returns the lines of a method's statements, without their common indentation. */
  public List<String> linesOf(MethodTree method) {
    int start = (int) positions.getStartPosition(unit, method.getBody());
    int end = (int) positions.getEndPosition(unit, method.getBody());
    return text.substring(start, end)
        .replaceAll("^(\\{|\\\\u+007[bB])|(\\}|\\\\u+007[dD])$", "")
        .replace("\t", "    ")
        .stripTrailing()
        .stripIndent()
        .lines()
        .dropWhile(String::isBlank)
        .toList();
  }

  /** Returns a tree's line, with its number, and a caret under the tree. */
  String pointTo(Tree tree) {
    int position = (int) positions.getStartPosition(unit, tree);
    long number = unit.getLineMap().getLineNumber(position);
    int start = (int) unit.getLineMap().getStartPosition(number);
    String line = text.substring(start).lines().findFirst().orElse("");
    String indent = text.substring(start, position).replaceAll("[^\t]", " ");
    return "At line " + number + ":\n" + line + "\n" + indent + "^";
  }
}
