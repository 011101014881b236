package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.TypeParts;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Checks that a method's declaration can be repeated on a kernel. */
final class Signatures {
  private Signatures() {}

  static void check(ExecutableElement method, MethodTree tree, Names names, Errors errors) {
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      errors.report(tree, Problem.PRIVATE_PROGRAM);
    } else if (tree.getBody() == null) {
      errors.report(tree, Problem.NO_BODY);
    } else if (locks(method, tree)) {
      errors.report(tree, Problem.SYNCHRONIZED, "a mask program");
    }
    hidingTypeVariable(method)
        .ifPresent(name -> errors.report(tree, Problem.CLASH, "the class's type variable " + name));
    hiddenClassIn(method, names).ifPresent(type -> errors.report(tree, Problem.PRIVATE, type));
    TypeParts.symbolicTypeIn(method.getReturnType())
        .ifPresent(type -> errors.report(tree.getReturnType(), Problem.SIGNATURE, type));
    for (int i = 0; i < method.getParameters().size(); i++) {
      VariableTree parameter = tree.getParameters().get(i);
      TypeParts.symbolicTypeIn(method.getParameters().get(i).asType())
          .ifPresent(type -> errors.report(parameter, Problem.SIGNATURE, type));
    }
  }

  /** A kernel declares the type variables of its receiver's class beside the method's own. */
  private static Optional<String> hidingTypeVariable(ExecutableElement method) {
    Set<String> names = new HashSet<>();
    return typeVariables(method).stream()
        .map(variable -> variable.getSimpleName().toString())
        .filter(name -> !names.add(name))
        .findFirst();
  }

  /** Returns the type variables that a method can use, from the innermost outwards. */
  static List<TypeParameterElement> typeVariables(ExecutableElement method) {
    List<TypeParameterElement> found = new ArrayList<>(method.getTypeParameters());
    boolean inherits = !method.getModifiers().contains(Modifier.STATIC);
    for (Element at = method; inherits; at = Enclosing.of(at)) {
      found.addAll(Enclosing.type(at).getTypeParameters());
      inherits = Enclosing.isInner(Enclosing.type(at));
    }
    return found;
  }

  /** Returns whether a method takes a lock, by the keyword or by one of Lombok's annotations. */
  static boolean locks(ExecutableElement method, MethodTree tree) {
    return tree.getModifiers().getFlags().contains(Modifier.SYNCHRONIZED)
        || Lombok.locks(method)
        || tree.getModifiers().getAnnotations().stream()
            .anyMatch(
                a ->
                    a.getAnnotationType()
                        .toString()
                        .matches("(lombok\\.)?(Synchronized|Locked(\\.\\w+)?)"));
  }

  /** Returns a class in the declaration, or around it, that not even a stand-in could name. */
  static Optional<Element> hiddenClassIn(ExecutableElement method, Names names) {
    // A static program of a compact source file can do without its class.
    boolean standsAlone = names.isCompact() && method.getModifiers().contains(Modifier.STATIC);
    return (standsAlone ? declaredIn(method) : typesIn(method))
        .flatMap(type -> names.hiddenClassIn(type).stream())
        .findFirst();
  }

  /** Returns whether the declaration names a class that does not exist, or not yet. */
  static boolean isIncomplete(ExecutableElement method) {
    return typesIn(method)
        .flatMap(TypeParts::parts)
        .anyMatch(type -> type.getKind() == TypeKind.ERROR);
  }

  private static Stream<TypeMirror> typesIn(ExecutableElement method) {
    return Stream.concat(Stream.of(Enclosing.of(method).asType()), declaredIn(method));
  }

  private static Stream<TypeMirror> declaredIn(ExecutableElement method) {
    return Stream.<Stream<? extends TypeMirror>>of(
            Stream.of(method.getReturnType()),
            method.getParameters().stream().map(Element::asType),
            method.getTypeParameters().stream().flatMap(variable -> variable.getBounds().stream()),
            method.getThrownTypes().stream())
        .flatMap(types -> types);
  }
}
