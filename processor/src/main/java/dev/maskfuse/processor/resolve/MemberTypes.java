package dev.maskfuse.processor.resolve;

import dev.maskfuse.processor.model.Enclosing;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;

/** The types of fields, methods and their results, once a receiver gives its type arguments. */
public final class MemberTypes {
  private final Typing typing;
  private final Types types;

  MemberTypes(Typing typing, Types types) {
    this.typing = typing;
    this.types = types;
  }

  /** Returns a type as one of the classes that it extends, with that one's type arguments. */
  public TypeMirror asSupertype(TypeMirror type, TypeElement wanted) {
    if (type.getKind() == TypeKind.DECLARED && typing.classesOf(type).contains(wanted)) {
      return type;
    }
    List<? extends TypeMirror> parents =
        type.getKind() == TypeKind.TYPEVAR
            ? List.of(((TypeVariable) type).getUpperBound())
            : types.directSupertypes(type);
    return parents.stream()
        .filter(parent -> typing.isAssignable(parent, wanted.asType()))
        .findFirst()
        .map(parent -> asSupertype(parent, wanted))
        .orElse(type);
  }

  /** Returns the type of a field or a method, with the receiver's type arguments. */
  public TypeMirror of(TypeMirror receiver, Element member) {
    if (receiver.getKind() == TypeKind.TYPEVAR) {
      return of(((TypeVariable) receiver).getUpperBound(), member);
    }
    boolean plain =
        receiver.getKind() != TypeKind.DECLARED
            || !TypeParts.isGeneric(Enclosing.of(member).asType());
    return plain ? member.asType() : typing.bound(types.asMemberOf(bounded(receiver), member));
  }

  /**
   * Gives each bare wildcard the class that bounds its parameter, as a self-typed builder needs.
   */
  private DeclaredType bounded(TypeMirror receiver) {
    DeclaredType type = (DeclaredType) receiver;
    List<? extends TypeMirror> given = type.getTypeArguments();
    if (given.stream().noneMatch(MemberTypes::isBareWildcard)
        || type.getEnclosingType().getKind() != TypeKind.NONE) {
      return type;
    }
    TypeElement owner = (TypeElement) type.asElement();
    TypeMirror[] arguments = given.toArray(TypeMirror[]::new);
    for (int i = 0; i < arguments.length; i++) {
      if (isBareWildcard(arguments[i])) {
        TypeMirror erased = types.erasure(owner.getTypeParameters().get(i).asType());
        TypeElement upper = (TypeElement) ((DeclaredType) erased).asElement();
        TypeMirror[] unknown = new TypeMirror[upper.getTypeParameters().size()];
        Arrays.fill(unknown, arguments[i]);
        arguments[i] = types.getWildcardType(types.getDeclaredType(upper, unknown), null);
      }
    }
    return types.getDeclaredType(owner, arguments);
  }

  private static boolean isBareWildcard(TypeMirror type) {
    return type.getKind() == TypeKind.WILDCARD
        && ((WildcardType) type).getExtendsBound() == null
        && ((WildcardType) type).getSuperBound() == null;
  }

  /** Returns the type of a call. It infers only a result that has the type of an argument. */
  public Optional<TypeMirror> resultType(
      Optional<TypeMirror> receiver, ExecutableElement method, List<Value> arguments) {
    TypeMirror declared = method.getReturnType();
    if (method.getTypeParameters().isEmpty() || !TypeParts.isGeneric(declared)) {
      TypeMirror type = receiver.map(on -> of(on, method)).orElse(method.asType());
      return Optional.of(typing.bound(((ExecutableType) type).getReturnType()));
    }
    List<TypeMirror> given =
        IntStream.range(0, Math.min(arguments.size(), method.getParameters().size()))
            .filter(
                i ->
                    declared.getKind() == TypeKind.TYPEVAR
                        && typing.isSame(method.getParameters().get(i).asType(), declared))
            .mapToObj(i -> typing.typeOf(arguments.get(i)))
            .toList();
    return given.stream()
        .findFirst()
        .filter(
            first ->
                !first.getKind().isPrimitive()
                    && given.stream().allMatch(other -> typing.isSame(first, other)));
  }

  /** Returns the type of the elements of an array or a collection. */
  public Optional<TypeMirror> elementType(TypeMirror type) {
    if (type.getKind() == TypeKind.ARRAY) {
      return Optional.of(((ArrayType) type).getComponentType());
    }
    TypeElement iterable = typing.classes.named(Iterable.class.getName()).orElseThrow();
    TypeMirror iterator = of(type, typing.classes.methods(iterable, "iterator").get(0).element());
    return ((DeclaredType) ((ExecutableType) iterator).getReturnType())
        .getTypeArguments().stream().findFirst().map(typing::bound);
  }
}
