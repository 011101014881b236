package dev.maskfuse.processor.resolve;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.ArrayTypeTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WildcardTree;
import dev.maskfuse.processor.model.Enclosing;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Resolves names that are not variables, by Java's scoping rules, as seen from one class. */
public final class Names {
  /** A member, and the class in which its name was found. */
  public record Member<T extends Element>(T element, TypeElement via) {
    public boolean isStatic() {
      return element.getModifiers().contains(Modifier.STATIC);
    }
  }

  private final Typing typing;
  private final Classes classes;
  private final TypeElement owner;
  private final Imports imports;

  public Names(Typing typing, TypeElement owner, Imports imports) {
    this.typing = typing;
    this.owner = owner;
    this.imports = imports;
    classes = typing.classes;
  }

  /** Returns whether the owner is in a compact source file. */
  public boolean isCompact() {
    return imports.compact;
  }

  /** Returns whether a variable of this name could hide the start of a class's name in a kernel. */
  public boolean isObscurable(String name) {
    String own = Enclosing.topLevel(owner).toString().replaceFirst("\\..*", "");
    return List.of("java", "javax", "dev", own).contains(name)
        || (!Character.isLowerCase(name.charAt(0)) && neighbour(name).isPresent());
  }

  /** Returns whether another processor could yet give a simple name a field or a method. */
  public boolean mayGrow() {
    return Enclosing.classes(owner).anyMatch(classes::mayGrow)
        || imports
            .staticSources()
            .anyMatch(from -> classes.named(from).map(classes::mayGrow).orElse(true));
  }

  private Optional<TypeElement> neighbour(String simple) {
    PackageElement home = classes.elements.getPackageOf(owner);
    return classes.named(home.isUnnamed() ? simple : home.getQualifiedName() + "." + simple);
  }

  /** Returns the class that a simple or qualified name denotes. */
  public Optional<TypeElement> type(Tree name) {
    if (name instanceof MemberSelectTree select) {
      String last = select.getIdentifier().toString();
      return type(select.getExpression())
          .flatMap(outer -> classes.memberClass(outer, last))
          .or(() -> qualified(select).flatMap(classes::named));
    }
    if (!(name instanceof IdentifierTree identifier)) {
      return Optional.empty();
    }
    String simple = identifier.getName().toString();
    return inEnclosingClasses(simple, TypeElement.class).stream()
        .map(Member::element)
        .findFirst()
        .or(() -> importedClass(simple, simple))
        .or(() -> neighbour(simple).filter(this::isNameable))
        .or(() -> importedClass(simple, "*"))
        .or(() -> classes.named("java.lang." + simple).filter(this::isNameable))
        .or(() -> importedWithModule(simple));
  }

  private static Optional<String> qualified(Tree tree) {
    if (tree instanceof MemberSelectTree select) {
      return qualified(select.getExpression()).map(first -> first + "." + select.getIdentifier());
    }
    return tree instanceof IdentifierTree first
        ? Optional.of(first.getName().toString())
        : Optional.empty();
  }

  /** Returns the type that a tree spells, unless it has a type variable or an unknown class. */
  public Optional<TypeMirror> typeOf(Tree tree) {
    if (tree instanceof PrimitiveTypeTree primitive) {
      return Optional.of(typing.of(primitive.getPrimitiveTypeKind()));
    }
    if (tree instanceof AnnotatedTypeTree annotated) {
      return typeOf(annotated.getUnderlyingType());
    }
    if (tree instanceof ArrayTypeTree array) {
      return typeOf(array.getType()).map(typing::arrayOf);
    }
    if (tree instanceof WildcardTree wildcard) {
      boolean upper = wildcard.getKind() == Tree.Kind.EXTENDS_WILDCARD;
      return wildcard.getBound() == null
          ? Optional.of(typing.types.getWildcardType(null, null))
          : typeOf(wildcard.getBound())
              .map(
                  bound ->
                      typing.types.getWildcardType(upper ? bound : null, upper ? null : bound));
    }
    if (tree instanceof ParameterizedTypeTree generic) {
      TypeMirror[] arguments =
          generic.getTypeArguments().stream()
              .flatMap(argument -> typeOf(argument).stream())
              .filter(argument -> !argument.getKind().isPrimitive())
              .toArray(TypeMirror[]::new);
      return type(generic.getType())
          .filter(
              raw -> raw.getTypeParameters().size() == arguments.length && !Enclosing.isInner(raw))
          .map(raw -> typing.types.getDeclaredType(raw, arguments));
    }
    return type(tree).map(found -> typing.erasure(found.asType()));
  }

  public Optional<Member<VariableElement>> field(String name) {
    return Stream.of(
            inEnclosingClasses(name, VariableElement.class),
            imported(name, name, VariableElement.class),
            imported(name, "*", VariableElement.class))
        .flatMap(List::stream)
        .findFirst();
  }

  /** Returns the methods that a simple name could mean, in the groups in which they are tried. */
  public List<List<Member<ExecutableElement>>> methods(String name) {
    List<Member<ExecutableElement>> own = inEnclosingClasses(name, ExecutableElement.class);
    return own.isEmpty()
        ? List.of(
            imported(name, name, ExecutableElement.class),
            imported(name, "*", ExecutableElement.class))
        : List.of(own);
  }

  /** Returns whether an element is declared in the same top-level class as the owner. */
  public boolean isOwn(Element element) {
    return Enclosing.topLevel(element).equals(Enclosing.topLevel(owner));
  }

  /** Returns whether the owner may be able to use a member, which the kernel perhaps cannot. */
  public boolean isVisible(Member<?> member) {
    Element element = member.element;
    return isOwn(element)
        || element.getModifiers().contains(Modifier.PROTECTED)
        || classes.isOpenTo(element, owner);
  }

  /** Returns whether another class in the owner's package can use a member. */
  public boolean isAccessible(Member<?> member) {
    return classes.isOpenTo(member.element, owner) && isNameable(member.via);
  }

  /** Returns a class in a type that another class in the owner's package cannot name. */
  public Optional<Element> hiddenClassIn(TypeMirror type) {
    return TypeParts.classesIn(type).filter(found -> !isNameable(found)).findFirst();
  }

  private boolean isNameable(Element type) {
    return !(type instanceof TypeElement)
        || type.asType().getKind() == TypeKind.ERROR
        || (classes.isOpenTo(type, owner)
            && !(imports.compact && type.equals(Enclosing.topLevel(owner)))
            && isNameable(Enclosing.of(type)));
  }

  private <T extends Element> List<Member<T>> inEnclosingClasses(String name, Class<T> kind) {
    for (Element at = owner; at instanceof TypeElement type; at = Enclosing.of(at)) {
      List<Member<T>> found = classes.members(type, name, kind);
      if (!found.isEmpty()) {
        return found;
      }
    }
    return List.of();
  }

  /** Looks through the static imports that end in {@code last}: the name itself, or a star. */
  private <T extends Element> List<Member<T>> imported(String name, String last, Class<T> kind) {
    return imports
        .endingIn(last, true)
        .flatMap(from -> classes.named(from).stream())
        .flatMap(type -> classes.members(type, name, kind).stream())
        .filter(member -> member.isStatic() && classes.isOpenTo(member.element, owner))
        .toList();
  }

  private Optional<TypeElement> importedClass(String name, String last) {
    return Stream.concat(
            imported(name, last, TypeElement.class).stream().map(Member::element),
            imports
                .endingIn(last, false)
                .flatMap(from -> classes.named(from + "." + name).stream())
                .filter(this::isNameable))
        .findFirst();
  }

  private Optional<TypeElement> importedWithModule(String name) {
    return imports.modules.stream()
        .flatMap(classes.modules::packagesImportedWith)
        .flatMap(from -> classes.named(from + "." + name).stream())
        .filter(this::isNameable)
        .findFirst();
  }
}
