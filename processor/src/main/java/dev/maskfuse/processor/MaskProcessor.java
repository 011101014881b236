package dev.maskfuse.processor;

import com.google.auto.service.AutoService;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.parse.ClassParser;
import dev.maskfuse.processor.write.KernelFile;
import java.io.IOException;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/**
 * Writes a class of kernels for each class that has {@link MaskProgram} methods. With the option
 * {@code -Amaskfuse.explain}, it also prints each program's plan as a note.
 */
@AutoService(Processor.class)
public final class MaskProcessor extends AbstractProcessor {
  private static final String EXPLAIN = "maskfuse.explain";

  private final KernelSize size;

  /** The classes that wait for a later round, by name, since elements do not outlive theirs. */
  private final Set<String> waiting = new LinkedHashSet<>();

  /** Called by the compiler. */
  public MaskProcessor() {
    this(KernelSize.JIT);
  }

  /** A lower limit lets tests reach the large forms with small programs. */
  MaskProcessor(KernelSize size) {
    this.size = size;
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // Left unclaimed, the annotation on our own output would be a warning under -Xlint:all.
    return Set.of(MaskProgram.class.getName(), "javax.annotation.processing.Generated");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(EXPLAIN);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // See getSupportedAnnotationTypes.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> owners = new LinkedHashSet<>();
    waiting.stream()
        .map(processingEnv.getElementUtils()::getTypeElement)
        .filter(Objects::nonNull)
        .forEach(owners::add);
    waiting.clear();
    if (annotations.stream()
        .anyMatch(type -> type.getQualifiedName().contentEquals(MaskProgram.class.getName()))) {
      ElementFilter.methodsIn(round.getElementsAnnotatedWith(MaskProgram.class))
          .forEach(method -> owners.add(Enclosing.type(method)));
    }
    if (owners.isEmpty()) {
      return true;
    }
    // The parser cannot even be loaded without this module.
    if (ModuleLayer.boot().findModule("jdk.compiler").isEmpty()) {
      report(
          Problem.COMPILER.message("this Java runtime lacks the module jdk.compiler"),
          owners.iterator().next());
      return true;
    }
    KernelFile files = new KernelFile(processingEnv, size);
    new ClassParser(processingEnv, round.processingOver())
        .parse(owners, kernels -> write(kernels, files))
        .forEach(owner -> waiting.add(owner.getQualifiedName().toString()));
    return true;
  }

  private void write(KernelClass kernels, KernelFile files) {
    try {
      files.write(kernels);
      explain(kernels);
    } catch (FilerException e) {
      report(Problem.CLASH.message("the class " + kernels.simpleName()), kernels.owner());
    } catch (IOException e) {
      report(Problem.IO.message(e), kernels.owner());
    } catch (RuntimeException | StackOverflowError e) {
      report(Problem.INTERNAL.message(e), kernels.owner());
    }
  }

  private void explain(KernelClass kernels) {
    Map<String, String> options = processingEnv.getOptions();
    if (!options.containsKey(EXPLAIN) || "false".equals(options.get(EXPLAIN))) {
      return;
    }
    for (KernelClass.Kernel kernel : kernels.kernels()) {
      for (Evaluation evaluation : kernel.body().map(Body::evaluations).orElse(List.of())) {
        String title =
            "[MaskPlan] %s.%s, %s:\n"
                .formatted(
                    kernels.owner().getSimpleName(),
                    kernel.method().getSimpleName(),
                    evaluation.terminal().method());
        processingEnv
            .getMessager()
            .printMessage(
                Diagnostic.Kind.NOTE,
                title + String.join("\n", evaluation.explain()),
                kernel.method());
      }
    }
  }

  private void report(String message, Element at) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, at);
  }
}
