package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/** The kernels of one class, in source order. */
public record KernelClass(TypeElement owner, List<Kernel> kernels) {
  /**
   * One program. It has no body if an error was reported; its kernel is then a stand-in that spares
   * the user follow-on errors.
   */
  public record Kernel(ExecutableElement method, Optional<Body> body) {}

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
