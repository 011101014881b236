package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.maskfuse.processor.host.Lombok;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/**
 * The types that Java gives to expressions. A value can have a narrower one here, where it passes
 * through {@code Rows} or a helper's type variable, and that must not choose another overload.
 */
final class DeclaredTypes {
  private final Program program;
  private final Map<Tree, TypeMirror> types = new HashMap<>();

  DeclaredTypes(Program program) {
    this.program = program;
  }

  /** Returns the type of an expression that has been read, if it may not be that of its value. */
  Optional<TypeMirror> of(ExpressionTree tree) {
    return Optional.ofNullable(types.get(ExpressionParser.unwrap(tree)));
  }

  void note(Tree expression, TypeMirror type) {
    types.put(expression, type);
  }

  /** Notes a call whose result has the type of a type argument, which the kernel leaves out. */
  void noteTypeArgument(Call call) {
    if (call.tree() instanceof MethodInvocationTree tree
        && call.method().getReturnType().getKind() == TypeKind.TYPEVAR) {
      Element result = ((TypeVariable) call.method().getReturnType()).asElement();
      int index = call.method().getTypeParameters().indexOf(result);
      if (index >= 0 && index < tree.getTypeArguments().size()) {
        exact(tree.getTypeArguments().get(index)).ifPresent(type -> note(tree, type));
      }
    }
  }

  /** Notes that a variable is read. */
  void read(IdentifierTree variable) {
    Optional.ofNullable(program.frame.declaredTypes.get(variable.getName().toString()))
        .ifPresent(type -> note(variable, type));
  }

  /** Notes a local, after any initialiser has been read. */
  void declare(VariableTree local) {
    Tree spelled =
        spelledType(local)
            .map(type -> type instanceof ParameterizedTypeTree generic ? generic.getType() : type)
            .orElse(null);
    Optional<TypeMirror> type =
        spelled == null
            ? Optional.ofNullable(local.getInitializer()).flatMap(this::of)
            : typeVariable(spelled).or(() -> program.frame.names.typeOf(spelled));
    program.frame.declaredTypes.compute(
        local.getName().toString(), (name, old) -> type.orElse(null));
  }

  /** Returns the type of a local, unless it is inferred. */
  Optional<Tree> spelledType(VariableTree local) {
    return Optional.ofNullable(local.getType())
        .filter(type -> !Lombok.isInferred(type, program.frame.names));
  }

  /** Returns a name in a type that is neither a class nor a type variable. */
  Optional<Tree> unknownClassIn(Tree type) {
    List<Tree> names = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree name, Void unused) {
        names.add(name);
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree name, Void unused) {
        names.add(name);
        return null;
      }
    }.scan(type, null);
    return names.stream()
        .filter(name -> typeVariable(name).isEmpty() && program.frame.names.type(name).isEmpty())
        .findFirst();
  }

  /** Returns the type that a tree spells, if the kernel can spell it too. */
  Optional<TypeMirror> exact(Tree tree) {
    Optional<TypeMirror> variable = typeVariable(tree);
    return variable.isPresent()
        ? variable.filter(type -> program.frame.caller == null)
        : program.frame.names.typeOf(tree);
  }

  private Optional<TypeMirror> typeVariable(Tree tree) {
    return Signatures.typeVariables(program.frame.method).stream()
        .filter(
            variable ->
                tree instanceof IdentifierTree name
                    && name.getName().toString().contentEquals(variable.getSimpleName()))
        .findFirst()
        .map(Element::asType);
  }
}
