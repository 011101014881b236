package dev.maskfuse.processor.model;

import java.util.Objects;
import javax.lang.model.element.Element;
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
}
