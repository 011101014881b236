package dev.maskfuse.processor.host;

import dev.maskfuse.processor.model.ClassKey;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.Problem;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.StandardLocation;

/**
 * The output of an earlier run, where a build passes it to the compiler as source. The compiler has
 * parsed it already and lets no processor replace it, so it is either kept or refused.
 */
public final class EarlierKernels {
  private final ProcessingEnvironment environment;
  private final Map<ClassKey, Host.Text> outputs = new HashMap<>();

  /** Finds them among the classes of a round, which must come before any is written. */
  public EarlierKernels(ProcessingEnvironment environment, RoundEnvironment round) {
    this.environment = environment;
    Optional<Host> host = Host.of(environment);
    for (TypeElement type : ElementFilter.typesIn(round.getRootElements())) {
      host.filter(any -> type.getSimpleName().toString().endsWith(KernelClass.SUFFIX))
          .flatMap(compiler -> compiler.textOf(type))
          .filter(text -> text.content().contains(" * " + KernelClass.HEADING))
          .ifPresent(text -> outputs.put(ClassKey.of(type, environment.getElementUtils()), text));
    }
  }

  /**
   * Returns whether an earlier run's file takes the place of some kernels, and reports it if it
   * differs from their source. A file does so once: a second class with that name is a clash.
   */
  public boolean standsFor(KernelClass kernels, String source) {
    ClassKey name = kernels.key(environment.getElementUtils());
    Host.Text output = outputs.remove(name);
    if (output != null && !output.content().lines().toList().equals(source.lines().toList())) {
      refuse(output.file(), name, kernels.owner());
    }
    return output != null;
  }

  /** Deletes only what is ours, so a copy that the user keeps elsewhere stays. */
  private void refuse(JavaFileObject file, ClassKey name, Element at) {
    String fix =
        isInGeneratedFolder(file, name) && file.delete()
            ? "It has been deleted, so compile again"
            : "Delete it, and compile again";
    environment
        .getMessager()
        .printMessage(Diagnostic.Kind.ERROR, Problem.STALE.message(name.name(), fix), at);
  }

  private boolean isInGeneratedFolder(JavaFileObject file, ClassKey name) {
    int dot = name.name().lastIndexOf('.');
    try {
      return environment
          .getFiler()
          .getResource(
              StandardLocation.SOURCE_OUTPUT,
              name.modulePrefix() + name.name().substring(0, Math.max(dot, 0)),
              name.name().substring(dot + 1) + ".java")
          .toUri()
          .normalize()
          .equals(file.toUri().normalize());
    } catch (IOException | IllegalArgumentException noSuchFile) {
      return false;
    }
  }
}
