package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.processor.model.Enclosing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Resolves names that are not variables, by Java's scoping rules, as seen from one class. */
final class Names {
  private final Elements elements;
  private final TypeElement owner;
  private final List<? extends ImportTree> imports;
  private final Map<TypeElement, Map<String, List<Element>>> members = new HashMap<>();

  Names(Elements elements, TypeElement owner, List<? extends ImportTree> imports) {
    this.elements = elements;
    this.owner = owner;
    this.imports = imports;
  }

  /** Returns the type that a simple or qualified name denotes. */
  Optional<TypeElement> type(Tree name) {
    if (name instanceof MemberSelectTree select) {
      return type(select.getExpression())
          .flatMap(outer -> member(outer, select.getIdentifier(), TypeElement.class))
          .or(() -> isQualifiedName(select) ? canonical(select.toString()) : Optional.empty());
    }
    if (!(name instanceof IdentifierTree identifier)) {
      return Optional.empty();
    }
    String simple = identifier.getName().toString();
    PackageElement home = elements.getPackageOf(owner);
    return inEnclosingClasses(simple, TypeElement.class)
        .or(() -> imported(simple, simple, TypeElement.class))
        .or(() -> canonical(home.isUnnamed() ? simple : home.getQualifiedName() + "." + simple))
        .or(() -> imported(simple, "*", TypeElement.class))
        .or(() -> canonical("java.lang." + simple));
  }

  /** Returns the field that a simple name, or a name qualified by a type, denotes. */
  Optional<VariableElement> field(ExpressionTree name) {
    return named(name, VariableElement.class);
  }

  /**
   * Returns the classes whose static methods a call could mean. There are several if imports bring
   * overloads that only the arguments' types tell apart.
   */
  Set<TypeElement> classesOfMethod(MethodInvocationTree call) {
    ExpressionTree name = call.getMethodSelect();
    String simple = MaskParser.nameOf(call);
    if (name instanceof MemberSelectTree
        || inEnclosingClasses(simple, ExecutableElement.class).isPresent()) {
      return named(name, ExecutableElement.class).map(Enclosing::type).stream()
          .collect(Collectors.toSet());
    }
    Set<TypeElement> classes = importedMethods(simple, simple, call.getArguments().size());
    if (classes.size() != 1 || !Signatures.is(classes.iterator().next().asType(), Masks.class)) {
      classes.addAll(importedMethods(simple, "*", call.getArguments().size()));
    }
    return classes;
  }

  private Set<TypeElement> importedMethods(String name, String last, int arity) {
    return importsEndingIn(last, true)
        .flatMap(from -> canonical(from).stream())
        .flatMap(type -> members(type, name, ExecutableElement.class))
        .filter(method -> method.getModifiers().contains(Modifier.STATIC))
        .filter(
            m ->
                m.isVarArgs()
                    ? arity >= m.getParameters().size() - 1
                    : arity == m.getParameters().size())
        .map(Enclosing::type)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  /** Returns whether a member is declared in the same top-level class as the owner. */
  boolean isOwn(Element member) {
    return Enclosing.topLevel(member).equals(Enclosing.topLevel(owner));
  }

  /** Returns whether a class in the owner's package can name a member. */
  boolean isAccessible(Element member) {
    if (!(Enclosing.of(member) instanceof PackageElement) && !isAccessible(Enclosing.of(member))) {
      return false;
    }
    return member.getModifiers().contains(Modifier.PUBLIC)
        || (!member.getModifiers().contains(Modifier.PRIVATE)
            && elements.getPackageOf(member).equals(elements.getPackageOf(owner)));
  }

  String literal(Object constant) {
    return elements.getConstantExpression(constant);
  }

  private <T extends Element> Optional<T> named(ExpressionTree name, Class<T> kind) {
    if (name instanceof MemberSelectTree select) {
      return type(select.getExpression()).flatMap(t -> member(t, select.getIdentifier(), kind));
    }
    if (!(name instanceof IdentifierTree identifier)) {
      return Optional.empty();
    }
    String simple = identifier.getName().toString();
    return inEnclosingClasses(simple, kind)
        .or(() -> imported(simple, simple, kind))
        .or(() -> imported(simple, "*", kind));
  }

  private <T extends Element> Optional<T> inEnclosingClasses(String name, Class<T> kind) {
    for (Element at = owner; at instanceof TypeElement type; at = Enclosing.of(at)) {
      Optional<T> found = member(type, name, kind);
      if (found.isPresent()) {
        return found;
      }
    }
    return Optional.empty();
  }

  /** Looks through the imports that end in {@code last}: the name itself, or a star. */
  private <T extends Element> Optional<T> imported(String name, String last, Class<T> kind) {
    Stream<T> statics =
        importsEndingIn(last, true)
            .flatMap(from -> canonical(from).stream())
            .flatMap(type -> members(type, name, kind))
            .filter(member -> member.getModifiers().contains(Modifier.STATIC));
    Stream<T> types =
        importsEndingIn(last, false)
            .flatMap(from -> canonical(from + "." + name).stream())
            .filter(kind::isInstance)
            .map(kind::cast);
    return Stream.concat(statics, types).findFirst();
  }

  private Stream<String> importsEndingIn(String last, boolean isStatic) {
    return imports.stream()
        .filter(declaration -> declaration.isStatic() == isStatic)
        .map(declaration -> (MemberSelectTree) declaration.getQualifiedIdentifier())
        .filter(name -> name.getIdentifier().contentEquals(last))
        .map(name -> name.getExpression().toString());
  }

  private <T extends Element> Optional<T> member(
      TypeElement type, CharSequence name, Class<T> kind) {
    return members(type, name, kind).findFirst();
  }

  /** Finds declared and inherited members, with one that hides another first. */
  private <T extends Element> Stream<T> members(
      TypeElement type, CharSequence name, Class<T> kind) {
    return members
        .computeIfAbsent(type, this::index)
        .getOrDefault(name.toString(), List.of())
        .stream()
        .filter(member -> isKind(member, kind))
        .map(kind::cast);
  }

  private Map<String, List<Element>> index(TypeElement type) {
    Map<String, List<Element>> byName = new HashMap<>();
    for (Element member : type.getEnclosedElements()) {
      byName.computeIfAbsent(member.getSimpleName().toString(), n -> new ArrayList<>()).add(member);
    }
    List<TypeMirror> parents = new ArrayList<>(type.getInterfaces());
    parents.add(0, type.getSuperclass());
    for (TypeMirror parent : parents) {
      if (parent.getKind() == TypeKind.DECLARED) {
        index((TypeElement) ((DeclaredType) parent).asElement())
            .forEach(
                (name, inherited) ->
                    inherited.stream()
                        .filter(member -> isInherited(member, type))
                        .forEach(byName.computeIfAbsent(name, n -> new ArrayList<>())::add));
      }
    }
    return byName;
  }

  private boolean isInherited(Element member, TypeElement heir) {
    Set<Modifier> modifiers = member.getModifiers();
    if (member.getKind() == ElementKind.METHOD
        && modifiers.contains(Modifier.STATIC)
        && Enclosing.of(member).getKind().isInterface()) {
      return false;
    }
    return modifiers.contains(Modifier.PUBLIC)
        || modifiers.contains(Modifier.PROTECTED)
        || (!modifiers.contains(Modifier.PRIVATE)
            && elements.getPackageOf(member).equals(elements.getPackageOf(heir)));
  }

  /** A record component is not a field, though the compiler may model both with one class. */
  private static boolean isKind(Element member, Class<? extends Element> kind) {
    return kind.isInstance(member) && member.getKind() != ElementKind.RECORD_COMPONENT;
  }

  private Optional<TypeElement> canonical(String name) {
    return Optional.ofNullable(elements.getTypeElement(name));
  }

  private static boolean isQualifiedName(Tree tree) {
    return tree instanceof IdentifierTree
        || (tree instanceof MemberSelectTree select && isQualifiedName(select.getExpression()));
  }
}
