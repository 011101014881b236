package dev.maskfuse.processor.source;

import com.squareup.javapoet.AnnotationSpec;
import com.squareup.javapoet.ClassName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.JavaFile;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.model.ClassKey;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Contract;
import java.io.IOException;
import java.io.Writer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.annotation.processing.FilerException;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;

/** Writes the classes that hold kernels. It remembers what it looks up, and so serves one round. */
public final class KernelFile {
  private static final ClassName GENERATED =
      ClassName.get("javax.annotation.processing", "Generated");

  /** Not even Javadoc can name the class of a compact source file. */
  private static final Pattern LINK_TO_OWNER = Pattern.compile("(?m)^( +\\* The [\\w ]+ )\\{@link");

  private final ProcessingEnvironment environment;
  private final Elements elements;
  private final KernelSize size;

  /** By package, the simple names of its classes that hide those of {@code java.lang}. */
  private final Map<PackageElement, List<String>> hidden = new HashMap<>();

  /** Creates a writer. */
  public KernelFile(ProcessingEnvironment environment, KernelSize size) {
    this.environment = environment;
    this.size = size;
    elements = environment.getElementUtils();
  }

  /** Returns the text of the source file. */
  public String source(KernelClass kernels) {
    ClassName owner = ClassName.get(kernels.owner());
    TypeSpec.Builder type =
        TypeSpec.classBuilder(kernels.simpleName())
            .addJavadoc(
                KernelClass.HEADING + " {@$L $T}.\n",
                kernels.kernels().isEmpty() ? "code" : "link",
                kernels.kernels().isEmpty() ? ClassName.get("", owner.simpleName()) : owner)
            .addModifiers(Modifier.FINAL)
            .addStaticBlock(CodeBlock.of("$T.require($L);\n", Contract.class, Contract.VERSION));
    MethodSpec.Builder constructor = MethodSpec.constructorBuilder().addModifiers(Modifier.PRIVATE);
    if (kernels.kernels().isEmpty()
        || kernels.kernels().stream().anyMatch(kernel -> KernelDoc.needsTags(kernel, elements))) {
      constructor.addJavadoc("Has no instances.\n");
    }
    type.addMethod(constructor.build());
    if (canMarkGenerated(kernels.owner())) {
      type.addAnnotation(
          AnnotationSpec.builder(GENERATED)
              .addMember("value", "$S", "dev.maskfuse.processor.MaskProcessor")
              .build());
    }
    if (kernels.owner().getModifiers().contains(Modifier.PUBLIC)) {
      type.addModifiers(Modifier.PUBLIC);
    }
    type.alwaysQualify(shadowedNames(kernels));
    kernels
        .kernels()
        .forEach(
            kernel -> KernelWriter.write(kernel, elements, size, kernels.fieldDefaults(), type));
    String source =
        JavaFile.builder(owner.packageName(), type.build())
            .skipJavaLangImports(true)
            .build()
            .toString();
    return escape(
        kernels.compact() ? LINK_TO_OWNER.matcher(source).replaceAll("$1{@code") : source,
        kernels.literalText());
  }

  /**
   * Writes the source file.
   *
   * @throws FilerException if the class exists
   */
  public void write(KernelClass kernels, String source) throws IOException {
    ClassKey key = kernels.key(elements);
    // Only a package that is in several modules needs its module, which not every Filer expects.
    boolean shared =
        !key.module().isEmpty()
            && elements
                    .getAllPackageElements(
                        elements.getPackageOf(kernels.owner()).getQualifiedName())
                    .size()
                > 1;
    String name = shared ? key.modulePrefix() + key.name() : key.name();
    try (Writer out = environment.getFiler().createSourceFile(name, kernels.owner()).openWriter()) {
      out.write(source);
    }
  }

  /** The file has the compiler's encoding, which may lack a character that the user escaped. */
  private static String escape(String source, IntPredicate literal) {
    StringBuilder text = new StringBuilder(source.length());
    for (int i = 0; i < source.length(); i++) {
      char c = source.charAt(i);
      if (c < 0x80 || (!Character.isSurrogate(c) && literal.test(c))) {
        text.append(c);
      } else {
        text.append("\\u%04x".formatted((int) c));
      }
    }
    return text.toString();
  }

  /** Returns the simple names that a variable, or a class in the user's package, could capture. */
  private String[] shadowedNames(KernelClass kernels) {
    Stream<String> variables =
        kernels.kernels().stream()
            .flatMap(k -> k.body().stream())
            .flatMap(b -> b.variables().stream());
    List<String> neighbours =
        hidden.computeIfAbsent(
            elements.getPackageOf(kernels.owner()),
            home ->
                home.getEnclosedElements().stream()
                    .map(type -> type.getSimpleName().toString())
                    .filter(name -> Object.class.getResource(name + ".class") != null)
                    .toList());
    return Stream.concat(variables, neighbours.stream()).distinct().toArray(String[]::new);
  }

  /** A named module sees the annotation only if it reads {@code java.compiler}. */
  private boolean canMarkGenerated(TypeElement owner) {
    ModuleElement module = elements.getModuleOf(owner);
    String name = GENERATED.canonicalName();
    return (module == null || module.isUnnamed()
            ? elements.getTypeElement(name)
            : elements.getTypeElement(module, name))
        != null;
  }
}
