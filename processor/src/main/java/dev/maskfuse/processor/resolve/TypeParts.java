package dev.maskfuse.processor.resolve;

import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.GroupBy;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.runtime.Rows;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/** Looks at a type, and at the types that its spelling mentions. */
public final class TypeParts {
  private TypeParts() {}

  public static boolean is(TypeMirror type, Class<?> wanted) {
    return type.getKind() == TypeKind.DECLARED
        && ((TypeElement) ((DeclaredType) type).asElement())
            .getQualifiedName()
            .contentEquals(wanted.getName());
  }

  public static boolean isGeneric(TypeMirror type) {
    return parts(type).anyMatch(part -> part.getKind() == TypeKind.TYPEVAR);
  }

  /** Returns whether a type's values can be a {@link Value.Symbol}. */
  public static boolean isSymbolic(TypeMirror type) {
    return Stream.of(Mask.class, Rows.class, Aggregate.class, GroupBy.class)
        .anyMatch(symbolic -> is(type, symbolic));
  }

  /** Returns the simple name of such a type, if the spelling of a type mentions one. */
  public static Optional<String> symbolicTypeIn(TypeMirror type) {
    return classesIn(type)
        .filter(found -> isSymbolic(found.asType()))
        .map(found -> found.getSimpleName().toString())
        .findFirst();
  }

  public static Stream<Element> classesIn(TypeMirror type) {
    return parts(type)
        .filter(part -> part.getKind() == TypeKind.DECLARED || part.getKind() == TypeKind.ERROR)
        .map(part -> ((DeclaredType) part).asElement());
  }

  /** Returns a type and all that its spelling mentions. */
  public static Stream<TypeMirror> parts(TypeMirror type) {
    Stream<? extends TypeMirror> inner =
        switch (type.getKind()) {
          case ARRAY -> Stream.of(((ArrayType) type).getComponentType());
          case DECLARED ->
              Stream.concat(
                  Stream.of(((DeclaredType) type).getEnclosingType()),
                  ((DeclaredType) type).getTypeArguments().stream());
          case WILDCARD ->
              Stream.concat(
                  Stream.ofNullable(((WildcardType) type).getExtendsBound()),
                  Stream.ofNullable(((WildcardType) type).getSuperBound()));
          default -> Stream.empty();
        };
    return Stream.concat(Stream.of(type), inner.flatMap(TypeParts::parts));
  }
}
