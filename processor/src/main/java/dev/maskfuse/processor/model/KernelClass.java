package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * The kernels of one class, in source order.
 *
 * @param literalText whether a character stands as itself in the source, whose encoding can
 *     therefore hold it
 * @param compact whether the owner is in a compact source file, and so cannot be named
 * @param fieldDefaults whether Lombok may make every field final, in generated code too
 */
public record KernelClass(
    TypeElement owner,
    List<Kernel> kernels,
    IntPredicate literalText,
    boolean compact,
    boolean fieldDefaults) {
  /** The end of a generated class's name. */
  public static final String SUFFIX = "Kernels";

  /** The start of a generated class's Javadoc, by which a later run knows the file. */
  public static final String HEADING = "The fused kernels of the mask programs in";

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
    return nameFor(owner);
  }

  /** Returns the module and the full name of the generated class. */
  public ClassKey key(Elements elements) {
    PackageElement home = elements.getPackageOf(owner);
    return new ClassKey(
        ClassKey.of(owner, elements).module(),
        home.isUnnamed() ? simpleName() : home.getQualifiedName() + "." + simpleName());
  }

  /** Returns the name of the class that holds the kernels of another. */
  public static String nameFor(TypeElement owner) {
    return Enclosing.classes(owner)
            .map(type -> type.getSimpleName().toString())
            .reduce((inner, outer) -> outer + "_" + inner)
            .orElseThrow()
        + SUFFIX;
  }
}
