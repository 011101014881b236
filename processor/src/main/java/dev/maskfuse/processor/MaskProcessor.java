package dev.maskfuse.processor;

import dev.maskfuse.processor.parse.ClassParser;
import javax.tools.Diagnostic;
import javax.lang.model.element.Element;
import javax.lang.model.util.ElementFilter;
import java.io.IOException;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.write.KernelFile;
import java.util.LinkedHashSet;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.model.Problem;
import javax.annotation.processing.RoundEnvironment;
import java.util.Set;
import javax.lang.model.element.TypeElement;
import com.google.auto.service.AutoService;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.Processor;
import javax.lang.model.SourceVersion;

/** Writes a class of kernels for each class that has {@link MaskProgram} methods. */
@AutoService(Processor.class)
public final class MaskProcessor extends AbstractProcessor {
  /** Called by the compiler. */
  public MaskProcessor() {}

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(MaskProgram.class.getName());
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Set<TypeElement> owners = new LinkedHashSet<>();
    for (Element method : ElementFilter.methodsIn(round.getElementsAnnotatedWith(MaskProgram.class))) {
      owners.add((TypeElement) method.getEnclosingElement());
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
      KernelFile.write(kernels, processingEnv);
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
