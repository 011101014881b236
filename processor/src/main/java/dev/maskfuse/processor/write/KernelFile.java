package dev.maskfuse.processor.write;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Contract;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Writes the class that holds one class's kernels. */
public final class KernelFile {
  private static final ClassName GENERATED =
      ClassName.get("javax.annotation.processing", "Generated");

  private KernelFile() {}

  /** Writes the source file. */
  public static void write(KernelClass kernels, KernelSize size, ProcessingEnvironment environment)
      throws IOException {
    ClassName owner = ClassName.get(kernels.owner());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(kernels.simpleName())
            .addOriginatingElement(kernels.owner())
            .addModifiers(Modifier.FINAL)
            .addStaticBlock(CodeBlock.of("$T.require($L);\n", Contract.class, Contract.VERSION))
            .addMethod(MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE).build());
    if (!kernels.kernels().isEmpty()) {
      type.addJavadoc("The fused kernels of the mask programs in {@link $T}.\n", owner);
    }
    if (canMarkGenerated(environment.getElementUtils(), kernels.owner())) {
      type.addAnnotation(
          AnnotationSpec.builder(GENERATED)
              .addMember("value", "$S", "dev.maskfuse.processor.MaskProcessor")
              .build());
    }
    if (kernels.owner().getModifiers().contains(Modifier.PUBLIC)) {
      type.addModifiers(Modifier.PUBLIC);
    }

    type.alwaysQualify(shadowedNames(kernels, environment.getElementUtils()));

    Identifiers members = new Identifiers(List.of());
    kernels
        .kernels()
        .forEach(kernel -> members.reserve(kernel.method().getSimpleName().toString()));
    for (KernelClass.Kernel kernel : kernels.kernels()) {
      KernelWriter.write(kernel, size, members, type);
    }
    JavaFile.builder(owner.packageName(), type.build())
        .skipJavaLangImports(true)
        .build()
        .writeTo(environment.getFiler());
  }

  /** Returns the simple names that a variable, or a class in the user's package, could capture. */
  private static String[] shadowedNames(KernelClass kernels, Elements elements) {
    Stream<String> variables =
        kernels.kernels().stream()
            .flatMap(k -> k.body().stream())
            .flatMap(b -> b.variables().stream());
    Stream<String> neighbours =
        elements.getPackageOf(kernels.owner()).getEnclosedElements().stream()
            .map(type -> type.getSimpleName().toString())
            .filter(name -> elements.getTypeElement("java.lang." + name) != null);
    return Stream.concat(variables, neighbours).toArray(String[]::new);
  }

  /** A named module sees the annotation only if it reads {@code java.compiler}. */
  private static boolean canMarkGenerated(Elements elements, TypeElement owner) {
    ModuleElement module = elements.getModuleOf(owner);
    String name = GENERATED.canonicalName();
    return (module == null ? elements.getTypeElement(name) : elements.getTypeElement(module, name))
        != null;
  }
}
