package dev.maskfuse.processor.resolve;

import dev.maskfuse.processor.model.Enclosing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Elements;

/** Finds classes and their members. It remembers what it finds, and so serves one round. */
public final class Classes {
  public final Elements elements;
  final Modules modules;
  private final Map<String, Optional<TypeElement>> byName = new HashMap<>();
  private final Map<TypeElement, Map<String, List<Element>>> members = new HashMap<>();

  private final Map<Element, Boolean> deprecating = new HashMap<>();

  Classes(Elements elements, Element viewpoint) {
    modules = new Modules(elements, viewpoint);
    this.elements = elements;
  }

  public Optional<TypeElement> named(String canonicalName) {
    return byName.computeIfAbsent(canonicalName, modules::classNamed);
  }

  Optional<TypeElement> memberClass(TypeElement type, String name) {
    return members(type, name, TypeElement.class).stream().map(Names.Member::element).findFirst();
  }

  public Optional<Names.Member<VariableElement>> field(TypeElement type, String name) {
    return members(type, name, VariableElement.class).stream().findFirst();
  }

  public List<Names.Member<ExecutableElement>> methods(TypeElement type, String name) {
    return members(type, name, ExecutableElement.class);
  }

  /** Finds declared and inherited members, with one that hides or overrides another first. */
  <T extends Element> List<Names.Member<T>> members(TypeElement type, String name, Class<T> kind) {
    return index(type).getOrDefault(name, List.of()).stream()
        // A record component is not a field, though the compiler may model both with one class.
        .filter(
            member -> kind.isInstance(member) && member.getKind() != ElementKind.RECORD_COMPONENT)
        .map(member -> new Names.Member<>(kind.cast(member), type))
        .toList();
  }

  private Map<String, List<Element>> index(TypeElement type) {
    Map<String, List<Element>> known = members.get(type);
    if (known != null) {
      return known;
    }
    Map<String, List<Element>> index = new HashMap<>();
    // Stored first, so that cyclic inheritance ends.
    members.put(type, index);
    Consumer<Element> add =
        member ->
            index
                .computeIfAbsent(member.getSimpleName().toString(), n -> new ArrayList<>())
                .add(member);
    type.getEnclosedElements().forEach(add);
    List<TypeMirror> parents = new ArrayList<>(parents(type).toList());
    if (type.getKind().isInterface()) {
      parents.add(named(Object.class.getName()).orElseThrow().asType());
    }
    List<Element> inherited =
        classesAmong(parents.stream())
            .flatMap(parent -> index(parent).values().stream())
            .flatMap(List::stream)
            .filter(member -> isInherited(member, type))
            .toList();
    inherited.forEach(add);
    return index;
  }

  /** Returns whether a class inherits from one that does not exist, or not yet. */
  public boolean lacksAncestor(TypeElement type) {
    return ancestry(type).stream()
        .flatMap(Classes::parents)
        .anyMatch(parent -> parent.getKind() == TypeKind.ERROR);
  }

  /** Returns whether a class may gain members: by inheritance, or from the likes of Lombok. */
  public boolean mayGrow(TypeElement type) {
    return lacksAncestor(type)
        || ancestry(type).stream()
            .flatMap(at -> Stream.concat(Stream.of(at), at.getEnclosedElements().stream()))
            .flatMap(element -> element.getAnnotationMirrors().stream())
            .map(annotation -> annotation.getAnnotationType().toString())
            .anyMatch(name -> !name.matches("(java|jdk|dev\\.maskfuse|org\\.jspecify)\\..*"));
  }

  public static List<TypeElement> ancestry(TypeElement type) {
    List<TypeElement> found = new ArrayList<>(List.of(type));
    for (int i = 0; i < found.size(); i++) {
      classesAmong(parents(found.get(i)))
          .filter(parent -> !found.contains(parent))
          .toList()
          .forEach(found::add);
    }
    return found;
  }

  private static Stream<TypeElement> classesAmong(Stream<TypeMirror> types) {
    return types
        .filter(type -> type.getKind() == TypeKind.DECLARED)
        .map(type -> (TypeElement) ((DeclaredType) type).asElement());
  }

  private static Stream<TypeMirror> parents(TypeElement type) {
    return Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream());
  }

  /** Returns whether an element, or any in it, is deprecated. */
  public boolean deprecatesAnything(Element element) {
    Boolean known = deprecating.get(element);
    if (known == null) {
      known =
          elements.isDeprecated(element)
              || (element instanceof TypeElement
                  && element.getEnclosedElements().stream().anyMatch(this::deprecatesAnything));
      deprecating.put(element, known);
    }
    return known;
  }

  private boolean isInherited(Element member, TypeElement heir) {
    Set<Modifier> modifiers = member.getModifiers();
    if (member.getKind() == ElementKind.METHOD
        && modifiers.contains(Modifier.STATIC)
        && Enclosing.of(member).getKind().isInterface()) {
      return false;
    }
    return modifiers.contains(Modifier.PROTECTED) || isOpenTo(member, heir);
  }

  /** Returns whether an element's own modifiers let another class of some package use it. */
  boolean isOpenTo(Element element, Element user) {
    return element.getModifiers().contains(Modifier.PUBLIC)
        || (!element.getModifiers().contains(Modifier.PRIVATE)
            && elements.getPackageOf(element).equals(elements.getPackageOf(user)));
  }
}
