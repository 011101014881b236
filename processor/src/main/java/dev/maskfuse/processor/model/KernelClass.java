package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;

/**
 * The kernels of one class, in source order.
 *
 * @param literalText whether a character stands as itself in the source, whose encoding can
 *     therefore hold it
 */
public record KernelClass(TypeElement owner, List<Kernel> kernels, IntPredicate literalText) {
  /**
   * One program. It has no body if an error was reported; its kernel is then a stand-in that spares
   * the user follow-on errors.
   *
   * @param parameters the names of the kernel's parameters, with any receiver first
   * @param nearDeprecation whether anything in its top-level class is deprecated
   */
  public record Kernel(
      ExecutableElement method,
      List<String> parameters,
      boolean nearDeprecation,
      Optional<Body> body) {
    /** Returns whether the kernel takes the method's receiver. */
    public boolean hasReceiver() {
      return !method.getModifiers().contains(Modifier.STATIC);
    }
  }

  /** Returns the name of the generated class. */
  public String simpleName() {
    String name = "Kernels";
    String separator = "";
    for (Element type = owner; type instanceof TypeElement; type = Enclosing.of(type)) {
      name = type.getSimpleName() + separator + name;
      separator = "_";
    }
    return name;
  }
}
