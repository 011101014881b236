package dev.maskfuse.processor;

import com.google.auto.service.AutoService;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.host.EarlierKernels;
import dev.maskfuse.processor.host.LocalPrograms;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.ClassKey;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.parse.ClassParser;
import dev.maskfuse.processor.source.KernelFile;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/**
 * Writes a class of kernels for each class that has {@link MaskProgram} methods. With the option
 * {@code -Amaskfuse.explain}, it also prints each program's plan as a note.
 */
@AutoService(Processor.class)
public final class MaskProcessor extends AbstractProcessor {
  private static final String EXPLAIN = "maskfuse.explain";

  /** The package {@code parse} cannot even be loaded without this module. */
  private static final boolean CAN_PARSE =
      ModuleLayer.boot().findModule("jdk.compiler").isPresent();

  private final KernelSize size;
  private final boolean loaded = ProcessorPath.isBeingLoaded();

  /** The classes that wait for a later round. */
  private final Map<ClassKey, TypeElement> waiting = new LinkedHashMap<>();

  private Optional<LocalPrograms> localPrograms = Optional.empty();
  private @Nullable Setting setting;

  /** What the first round shows of the compilation. */
  private record Setting(boolean lombok, Claims claims, EarlierKernels earlier) {}

  /** Called by the compiler. */
  public MaskProcessor() {
    this(KernelSize.JIT);
  }

  /** A lower limit lets tests reach the large forms with small programs. */
  MaskProcessor(KernelSize size) {
    this.size = size;
  }

  @Override
  public synchronized void init(ProcessingEnvironment environment) {
    super.init(environment);
    localPrograms = CAN_PARSE ? LocalPrograms.watch(environment) : Optional.empty();
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    // Left unclaimed, the annotation on our own output would be a warning under -Xlint:all.
    return seesEveryRound()
        ? Set.of("*")
        : Set.of(MaskProgram.class.getName(), "javax.annotation.processing.Generated");
  }

  private boolean seesEveryRound() {
    return localPrograms.filter(LocalPrograms::needsEveryRound).isPresent();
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
  @SuppressWarnings("DoNotClaimAnnotations") // See Claims.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Elements elements = processingEnv.getElementUtils();
    Set<ClassKey> waited = Set.copyOf(waiting.keySet());
    Set<TypeElement> owners = new LinkedHashSet<>();
    // The class of a compact source file cannot be found by name.
    waiting.forEach((key, old) -> owners.add(key.find(elements).orElse(old)));
    waiting.clear();
    if (annotations.stream()
        .anyMatch(type -> type.getQualifiedName().contentEquals(MaskProgram.class.getName()))) {
      ElementFilter.methodsIn(round.getElementsAnnotatedWith(MaskProgram.class))
          .forEach(method -> owners.add(Enclosing.type(method)));
    }
    if (!CAN_PARSE) {
      String cause = "this Java runtime lacks the module jdk.compiler";
      owners.stream().limit(1).forEach(owner -> report(Problem.COMPILER.message(cause), owner));
      return false;
    }
    if (setting == null) {
      setting = survey(round);
    }
    localPrograms.ifPresent(watcher -> watcher.look(round));
    compile(
        owners,
        new ClassParser.Round(round.processingOver(), setting.lombok, waited),
        setting.earlier);
    return !seesEveryRound() && setting.claims.claim(annotations, round);
  }

  private Setting survey(RoundEnvironment first) {
    ProcessorPath path = new ProcessorPath();
    boolean lombok = path.hasLombok() && Lombok.hasWork(processingEnv, first);
    return new Setting(
        lombok,
        new Claims(loaded ? path.wantedLater(lombok) : Set.of()),
        new EarlierKernels(processingEnv, first));
  }

  private void compile(Set<TypeElement> owners, ClassParser.Round round, EarlierKernels earlier) {
    Elements elements = processingEnv.getElementUtils();
    Map<String, List<TypeElement>> byModule =
        owners.stream()
            .collect(
                Collectors.groupingBy(
                    owner -> ClassKey.of(owner, elements).module(),
                    TreeMap::new,
                    Collectors.toList()));
    for (List<TypeElement> classes : byModule.values()) {
      KernelFile files = new KernelFile(processingEnv, size);
      new ClassParser(processingEnv, classes.get(0), round)
          .parse(classes, kernels -> write(kernels, files, earlier))
          .forEach(owner -> waiting.put(ClassKey.of(owner, elements), owner));
    }
  }

  private void write(KernelClass kernels, KernelFile files, EarlierKernels earlier) {
    try {
      String source = files.source(kernels);
      if (!earlier.standsFor(kernels, source)) {
        files.write(kernels, source);
      }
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
