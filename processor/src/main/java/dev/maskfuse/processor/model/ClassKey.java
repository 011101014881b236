package dev.maskfuse.processor.model;

import java.util.Optional;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/**
 * Identifies a class across rounds, which an element may not outlive. Two modules can each have a
 * class of one name.
 *
 * @param module the name of its module, or nothing for the unnamed one
 * @param name its canonical name
 */
public record ClassKey(String module, String name) {
  /** Returns the key of a class. */
  public static ClassKey of(TypeElement type, Elements elements) {
    ModuleElement module = elements.getModuleOf(type);
    return new ClassKey(
        module == null || module.isUnnamed() ? "" : module.getQualifiedName().toString(),
        type.getQualifiedName().toString());
  }

  /** Returns the class as the current round sees it. */
  public Optional<TypeElement> find(Elements elements) {
    return Optional.ofNullable(
        module.isEmpty()
            ? elements.getTypeElement(name)
            : elements.getTypeElement(elements.getModuleElement(module), name));
  }

  /** Returns what comes before a name to tell a {@code Filer} its module. */
  public String modulePrefix() {
    return module.isEmpty() ? "" : module + "/";
  }
}
