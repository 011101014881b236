package dev.maskfuse.processor.resolve;

import dev.maskfuse.processor.model.Code;
import dev.maskfuse.runtime.IntegerLane;
import dev.maskfuse.runtime.Lane;
import dev.maskfuse.runtime.ValueLane;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.PrimitiveType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.type.WildcardType;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Java's rules for the types of expressions, as far as programs need them. It serves one round. */
public final class Typing {
  private static final List<TypeKind> PROMOTED =
      List.of(TypeKind.DOUBLE, TypeKind.FLOAT, TypeKind.LONG, TypeKind.INT);

  private static final Map<String, TypeKind> BOXES =
      Map.of(
          "java.lang.Boolean", TypeKind.BOOLEAN,
          "java.lang.Byte", TypeKind.BYTE,
          "java.lang.Short", TypeKind.SHORT,
          "java.lang.Character", TypeKind.CHAR,
          "java.lang.Integer", TypeKind.INT,
          "java.lang.Long", TypeKind.LONG,
          "java.lang.Float", TypeKind.FLOAT,
          "java.lang.Double", TypeKind.DOUBLE);

  final Types types;
  public final Classes classes;
  public final MemberTypes members;

  /** The two boolean constants. */
  public final Value.Java yes;

  public final Value.Java no;

  /** Sees the classes that the module of some element sees. */
  public Typing(ProcessingEnvironment environment, Element viewpoint) {
    types = environment.getTypeUtils();
    classes = new Classes(environment.getElementUtils(), viewpoint);
    members = new MemberTypes(this, types);
    yes = new Value.Java(Code.of("true"), of(TypeKind.BOOLEAN), Value.Form.CONSTANT);
    no = new Value.Java(Code.of("false"), of(TypeKind.BOOLEAN), Value.Form.CONSTANT);
  }

  public TypeMirror of(TypeKind primitive) {
    return primitive == TypeKind.VOID
        ? types.getNoType(primitive)
        : types.getPrimitiveType(primitive);
  }

  public TypeMirror of(Class<?> type) {
    return erasure(classes.named(type.getName()).orElseThrow().asType());
  }

  /** Returns a generic class with one argument. */
  public TypeMirror generic(Class<?> type, Class<?> argument) {
    return types.getDeclaredType(classes.named(type.getName()).orElseThrow(), of(argument));
  }

  public TypeMirror arrayOf(TypeMirror element) {
    return types.getArrayType(element);
  }

  public TypeMirror erasure(TypeMirror type) {
    return type.getKind().isPrimitive() || type.getKind() == TypeKind.NULL
        ? type
        : types.erasure(bound(type));
  }

  public TypeMirror typeOf(Value value) {
    return value instanceof Value.Java java
        ? java.type()
        : value instanceof Value.Symbol symbol ? of(symbol.type()) : of(TypeKind.VOID);
  }

  /** Returns a literal. */
  public Value.Java constant(@Nullable Object value) {
    if (value == null) {
      return new Value.Java(Code.of("null"), types.getNullType(), Value.Form.CONSTANT);
    }
    if (value instanceof Boolean truth) {
      return truth ? yes : no;
    }
    TypeMirror boxed = of(value.getClass());
    return new Value.Java(Literals.of(value), unboxed(boxed).orElse(boxed), Value.Form.CONSTANT);
  }

  public static String simpleName(Object type) {
    return type.toString().replaceAll("\\b\\p{Ll}[\\w$]*\\.", "");
  }

  public static boolean isNarrow(TypeMirror type) {
    return Set.of(TypeKind.BYTE, TypeKind.SHORT, TypeKind.CHAR).contains(type.getKind());
  }

  public boolean isSame(TypeMirror a, TypeMirror b) {
    return a.getKind() == b.getKind() && (a.getKind().isPrimitive() || types.isSameType(a, b));
  }

  /** Compares erased types; the compiler checks the rest. */
  public boolean isAssignable(TypeMirror from, TypeMirror to) {
    if (from.getKind() == TypeKind.VOID || to.getKind() == TypeKind.VOID) {
      return false;
    }
    if (from.getKind() == TypeKind.NULL || to.getKind() == TypeKind.NULL) {
      return from.getKind() == TypeKind.NULL && !to.getKind().isPrimitive();
    }
    TypeMirror target = erasure(to);
    return from.getKind() == TypeKind.TYPEVAR
        ? classesOf(from).stream()
            .anyMatch(bound -> types.isAssignable(erasure(bound.asType()), target))
        : types.isAssignable(erasure(from), target);
  }

  /** Leaves a cast between two reference types to the compiler. */
  public boolean isCastable(TypeMirror from, TypeMirror to) {
    if (!to.getKind().isPrimitive()) {
      return !from.getKind().isPrimitive() || isAssignable(from, to);
    }
    return unboxed(from).isPresent() ? isBoolean(from) == isBoolean(to) : isAssignable(to, from);
  }

  /** Returns the box of a primitive type, or any other type itself. */
  public TypeMirror boxed(TypeMirror type) {
    return type.getKind().isPrimitive() ? types.boxedClass((PrimitiveType) type).asType() : type;
  }

  public boolean is(TypeMirror type, Class<?> wanted) {
    return type.getKind() != TypeKind.NULL && isAssignable(type, of(wanted));
  }

  /** Returns a primitive type itself, or the one that a box holds. */
  public Optional<TypeMirror> unboxed(TypeMirror type) {
    if (type.getKind().isPrimitive()) {
      return Optional.of(type);
    }
    return classesOf(type).stream()
        .findFirst()
        .map(box -> BOXES.get(box.getQualifiedName().toString()))
        .map(this::of);
  }

  private boolean isBoolean(TypeMirror type) {
    return unboxed(type).filter(primitive -> primitive.getKind() == TypeKind.BOOLEAN).isPresent();
  }

  private Optional<TypeMirror> promoted(TypeMirror a, TypeMirror b) {
    List<TypeKind> kinds =
        Stream.of(a, b).flatMap(type -> unboxed(type).stream()).map(TypeMirror::getKind).toList();
    return kinds.size() < 2 || kinds.contains(TypeKind.BOOLEAN)
        ? Optional.empty()
        : Optional.of(
            of(PROMOTED.stream().filter(kinds::contains).findFirst().orElse(TypeKind.INT)));
  }

  public Optional<TypeMirror> ofUnary(String operator, TypeMirror operand) {
    return operator.equals("!")
        ? Optional.of(yes.type()).filter(type -> isBoolean(operand))
        : promoted(operand, operand);
  }

  public Optional<TypeMirror> ofBinary(TypeMirror a, String operator, TypeMirror b) {
    boolean booleans = isBoolean(a) && isBoolean(b);
    return switch (operator) {
      case "==", "!=" ->
          Optional.of(yes.type()).filter(type -> isCastable(a, b) || isCastable(b, a));
      case "<", "<=", ">", ">=" -> promoted(a, b).map(type -> yes.type());
      case "<<", ">>", ">>>" -> promoted(a, b).flatMap(type -> promoted(a, a));
      case "&&", "||" -> Optional.of(yes.type()).filter(type -> booleans);
      case "&", "|", "^" -> booleans ? Optional.of(yes.type()) : promoted(a, b);
      case "+" ->
          is(a, String.class) || is(b, String.class)
              ? Optional.of(of(String.class))
              : promoted(a, b);
      default -> promoted(a, b);
    };
  }

  /**
   * Returns the type of a choice between two values, if one of theirs, a promotion or a kind of
   * lane will do.
   */
  public Optional<TypeMirror> common(TypeMirror a, TypeMirror b) {
    if (a.getKind() == TypeKind.NULL || b.getKind() == TypeKind.NULL) {
      return Optional.of(boxed(a.getKind() == TypeKind.NULL ? b : a));
    }
    if (isSame(a, b)) {
      return Optional.of(a);
    }
    if (unboxed(a).isPresent() && unboxed(b).isPresent()) {
      Set<TypeKind> kinds = EnumSet.of(unboxed(a).get().getKind(), unboxed(b).get().getKind());
      if (kinds.equals(Set.of(TypeKind.BYTE, TypeKind.SHORT))) {
        return Optional.of(of(TypeKind.SHORT));
      }
      return kinds.size() == 1 ? unboxed(a) : promoted(a, b);
    }
    return Stream.concat(
            Stream.of(a, b),
            Stream.of(IntegerLane.class, ValueLane.class, Lane.class).map(this::of))
        .filter(type -> types.isAssignable(a, type) && types.isAssignable(b, type))
        .findFirst();
  }

  /** Returns the classes in which the members of a type are found. */
  public List<TypeElement> classesOf(TypeMirror type) {
    return switch (type.getKind()) {
      case DECLARED -> List.of((TypeElement) ((DeclaredType) type).asElement());
      case TYPEVAR -> classesOf(((TypeVariable) type).getUpperBound());
      case INTERSECTION ->
          ((IntersectionType) type)
              .getBounds().stream().flatMap(bound -> classesOf(bound).stream()).toList();
      default -> List.of();
    };
  }

  /** Returns the upper bound of a wildcard, or any other type itself. */
  TypeMirror bound(TypeMirror type) {
    if (type.getKind() != TypeKind.WILDCARD) {
      return type;
    }
    TypeMirror upper = ((WildcardType) type).getExtendsBound();
    return upper == null ? of(Object.class) : upper;
  }
}
