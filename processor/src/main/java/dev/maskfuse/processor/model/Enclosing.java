package dev.maskfuse.processor.model;

import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/** Finds what encloses a class or a member, which is never nothing. */
public final class Enclosing {
  private Enclosing() {}

  /** Returns the class or package that declares a class or a member. */
  public static Element of(Element element) {
    return Objects.requireNonNull(element.getEnclosingElement());
  }

  /** Returns the class that declares a member. */
  public static TypeElement type(Element member) {
    return (TypeElement) of(member);
  }

  /** Returns the top-level class that holds an element, or is it. */
  public static Element topLevel(Element element) {
    return of(element) instanceof TypeElement outer ? topLevel(outer) : element;
  }

  /** Returns a class and those around it, from the innermost outwards. */
  public static Stream<TypeElement> classes(TypeElement type) {
    return Stream.concat(
        Stream.of(type), of(type) instanceof TypeElement outer ? classes(outer) : Stream.empty());
  }

  /** Returns whether each instance of a class has an instance of the class around it. */
  public static boolean isInner(TypeElement type) {
    return type.getKind() == ElementKind.CLASS
        && of(type) instanceof TypeElement
        && !type.getModifiers().contains(Modifier.STATIC);
  }
}
