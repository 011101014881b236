package dev.maskfuse.processor;

import com.google.auto.service.AutoService;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.parse.ClassParser;
import dev.maskfuse.processor.write.KernelFile;
import java.io.IOException;
import java.util.LinkedHashSet;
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

/** Writes a class of kernels for each class that has {@link MaskProgram} methods. */
@AutoService(Processor.class)
public final class MaskProcessor extends AbstractProcessor {
  private final KernelSize size;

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
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings("DoNotClaimAnnotations") // See getSupportedAnnotationTypes.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> owners = new LinkedHashSet<>();
    for (Element method :
        ElementFilter.methodsIn(round.getElementsAnnotatedWith(MaskProgram.class))) {
      owners.add(Enclosing.type(method));
    }
    if (!owners.isEmpty()) {
      ClassParser parser = new ClassParser(processingEnv);
      for (TypeElement owner : owners) {
        write(parser.parse(owner));
      }
    }
    return true;
  }

  private void write(KernelClass kernels) {
    try {
      KernelFile.write(kernels, size, processingEnv);
    } catch (FilerException e) {
      report(Problem.CLASH.message(kernels.simpleName()), kernels);
    } catch (IOException e) {
      report(Problem.IO.message(e), kernels);
    }
  }

  private void report(String message, KernelClass kernels) {
    processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, message, kernels.owner());
  }
}
