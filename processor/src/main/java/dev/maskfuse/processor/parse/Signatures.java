package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.Rows;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Checks that a method's declaration can be repeated on a kernel. */
final class Signatures {
  private Signatures() {}

  static void check(ExecutableElement method, MethodTree tree, Errors errors) {
    if (method.getModifiers().contains(Modifier.PRIVATE)) {
      errors.report(tree, Problem.PRIVATE, "the method");
    } else if (!isVisibleInPackage(Enclosing.of(method))) {
      errors.report(tree, Problem.PRIVATE, "the class");
    } else if (tree.getBody() == null) {
      errors.report(tree, Problem.NO_BODY);
    } else if (!method.getModifiers().contains(Modifier.STATIC)) {
      errors.report(tree, Problem.INSTANCE);
    }
    privateTypeIn(method).ifPresent(type -> errors.report(tree, Problem.PRIVATE, type));
    expressionTypeIn(method.getReturnType())
        .ifPresent(type -> errors.report(tree.getReturnType(), Problem.SIGNATURE, type));
    for (int i = 0; i < method.getParameters().size(); i++) {
      VariableTree parameter = tree.getParameters().get(i);
      expressionTypeIn(method.getParameters().get(i).asType())
          .ifPresent(type -> errors.report(parameter, Problem.SIGNATURE, type));
    }
  }

  /** Returns whether even a stand-in for the kernel would compile. */
  static boolean canBeRepeated(ExecutableElement method) {
    return isVisibleInPackage(Enclosing.of(method)) && privateTypeIn(method).isEmpty();
  }

  private static Optional<Element> privateTypeIn(ExecutableElement method) {
    return Stream.concat(
            method.getParameters().stream().map(Element::asType), method.getThrownTypes().stream())
        .flatMap(Signatures::classesIn)
        .filter(type -> !isVisibleInPackage(type))
        .findFirst();
  }

  private static boolean isVisibleInPackage(Element element) {
    return !(element instanceof TypeElement)
        || (!element.getModifiers().contains(Modifier.PRIVATE)
            && isVisibleInPackage(Enclosing.of(element)));
  }

  static boolean is(TypeMirror type, Class<?> wanted) {
    return type.getKind() == TypeKind.DECLARED
        && ((TypeElement) ((DeclaredType) type).asElement())
            .getQualifiedName()
            .contentEquals(wanted.getName());
  }

  static boolean isCollectionOfPlanes(TypeMirror type) {
    if (Stream.<Class<?>>of(Collection.class, List.class, Set.class)
        .noneMatch(wanted -> is(type, wanted))) {
      return false;
    }
    return ((DeclaredType) type)
        .getTypeArguments().stream()
            .map(
                element ->
                    element.getKind() == TypeKind.WILDCARD
                        ? ((WildcardType) element).getExtendsBound()
                        : element)
            .anyMatch(element -> element != null && is(element, Plane.class));
  }

  /** Finds a mention of a type whose values can be whole expressions. */
  private static Optional<String> expressionTypeIn(TypeMirror type) {
    return classesIn(type)
        .filter(found -> is(found.asType(), Mask.class) || is(found.asType(), Rows.class))
        .map(found -> found.getSimpleName().toString())
        .findFirst();
  }

  private static Stream<Element> classesIn(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return classesIn(((ArrayType) type).getComponentType());
    }
    return type.getKind() == TypeKind.DECLARED && type instanceof DeclaredType declared
        ? Stream.concat(
            Stream.of(declared.asElement()),
            declared.getTypeArguments().stream().flatMap(Signatures::classesIn))
        : Stream.empty();
  }
}
