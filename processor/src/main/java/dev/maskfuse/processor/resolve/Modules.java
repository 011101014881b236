package dev.maskfuse.processor.resolve;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** What the code of one module can see. Another may have classes of the same names. */
final class Modules {
  private final Elements elements;
  private final @Nullable ModuleElement home;

  /** Looks from the module of an element. */
  Modules(Elements elements, Element viewpoint) {
    this.elements = elements;
    ModuleElement module = elements.getModuleOf(viewpoint);
    home = module == null || module.isUnnamed() ? null : module;
  }

  Optional<TypeElement> classNamed(String canonicalName) {
    if (home == null) {
      return Optional.ofNullable(elements.getTypeElement(canonicalName));
    }
    // ecj searches only the module that it is given, and not those that it reads.
    return Optional.ofNullable(elements.getTypeElement(home, canonicalName))
        .or(
            () ->
                Optional.ofNullable(elements.getTypeElement(canonicalName))
                    .filter(this::isExported));
  }

  /** Returns the packages that {@code import module} brings. */
  Stream<String> packagesImportedWith(String moduleName) {
    List<ModuleElement> read =
        new ArrayList<>(Stream.ofNullable(elements.getModuleElement(moduleName)).toList());
    for (int i = 0; i < read.size(); i++) {
      ElementFilter.requiresIn(read.get(i).getDirectives()).stream()
          .filter(ModuleElement.RequiresDirective::isTransitive)
          .map(ModuleElement.RequiresDirective::getDependency)
          .filter(module -> !read.contains(module))
          .forEach(read::add);
    }
    return read.stream().flatMap(this::exports).map(found -> found.getQualifiedName().toString());
  }

  private boolean isExported(TypeElement type) {
    ModuleElement module = elements.getModuleOf(type);
    return module == null
        || module.isUnnamed()
        || exports(module).anyMatch(elements.getPackageOf(type)::equals);
  }

  private Stream<PackageElement> exports(ModuleElement module) {
    return ElementFilter.exportsIn(module.getDirectives()).stream()
        .filter(
            export ->
                export.getTargetModules() == null
                    || (home != null && export.getTargetModules().contains(home)))
        .map(ModuleElement.ExportsDirective::getPackage);
  }
}
