package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import dev.maskfuse.dsl.Mask;
import dev.maskfuse.dsl.MaskProgram;
import dev.maskfuse.processor.host.Host;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.host.LombokConfig;
import dev.maskfuse.processor.host.SourceFile;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.ClassKey;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Typing;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.Messager;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Reads the programs of some classes in one round, and reports what is wrong with them. */
public final class ClassParser {
  private final Messager messager;
  private final Optional<Host> host;
  private final Typing typing;
  private final Round round;

  /**
   * What a parser needs to know of its round.
   *
   * @param last whether no class can be put off any longer
   * @param lombok whether Lombok is at work
   * @param waited the classes that the round before put off
   */
  public record Round(boolean last, boolean lombok, Set<ClassKey> waited) {}

  /** Creates a parser for the classes in the module of some element. */
  public ClassParser(ProcessingEnvironment environment, Element viewpoint, Round round) {
    this.round = round;
    messager = environment.getMessager();
    host = Host.of(environment);
    typing = new Typing(environment, viewpoint);
  }

  /**
   * Passes on the kernels of each class, and returns the classes that are put off: those that use
   * unknown names, and those that Lombok has yet to finish.
   */
  public List<TypeElement> parse(Collection<TypeElement> owners, Consumer<KernelClass> action) {
    Map<Element, JavaFileObject> sources = new LinkedHashMap<>();
    List<TypeElement> later = new ArrayList<>();
    TypeElement at = owners.iterator().next();
    if (host.isEmpty() || typing.classes.named(Mask.class.getName()).isEmpty()) {
      String cause =
          host.isEmpty() ? "this compiler is neither" : "maskfuse-dsl is not on its class path";
      messager.printMessage(Diagnostic.Kind.ERROR, Problem.COMPILER.message(cause), at);
      return later;
    }
    try {
      for (TypeElement owner : owners) {
        at = owner;
        if (!sources.containsKey(Enclosing.topLevel(owner))) {
          sources.put(Enclosing.topLevel(owner), host.get().sourceOf(Enclosing.topLevel(owner)));
        }
      }
      Map<JavaFileObject, SourceFile> files =
          SourceFile.parse(sources.values().stream().distinct().toList(), typing, host.get());
      for (TypeElement owner : owners) {
        SourceFile file = Objects.requireNonNull(files.get(sources.get(Enclosing.topLevel(owner))));
        parse(owner, file).ifPresentOrElse(action, () -> later.add(owner));
      }
    } catch (IOException e) {
      messager.printMessage(Diagnostic.Kind.ERROR, Problem.IO.message(e), at);
    }
    return later;
  }

  private Optional<KernelClass> parse(TypeElement owner, SourceFile file) {
    boolean fieldDefaults =
        round.lombok && LombokConfig.mayChangeFields(file.unit.getSourceFile().toUri());
    // Lombok's edits show in the next round, for which it always asks.
    if (round.lombok
        && !round.last
        && !round.waited.contains(ClassKey.of(owner, typing.classes.elements))
        && (fieldDefaults || Lombok.rewrites(owner))) {
      return Optional.empty();
    }
    List<KernelClass.Kernel> kernels = new ArrayList<>();
    Map<Errors.Entry, Element> found = new LinkedHashMap<>();
    List<ExecutableElement> unwritten = new ArrayList<>();
    Set<String> signatures = new HashSet<>();
    // What it inherits could hide what it imports.
    boolean incomplete = Enclosing.classes(owner).anyMatch(typing.classes::lacksAncestor);
    for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
      if (method.getAnnotation(MaskProgram.class) == null) {
        continue;
      }
      MethodTree tree = file.method(method).orElse(null);
      if (tree == null) {
        unwritten.add(method);
        continue;
      }
      if (Signatures.isIncomplete(method)) {
        // If the class never appears, the compiler says so.
        incomplete = true;
        continue;
      }
      Errors errors = new Errors(file.imports.compact);
      KernelClass.Kernel kernel = read(method, tree, file, errors);
      String signature = signature(method, kernel.hasReceiver());
      if (!signatures.add(signature)) {
        errors.report(tree, Problem.CLASH, "the kernel " + Typing.simpleName(signature));
      } else if (Signatures.hiddenClassIn(method, file.names(owner)).isEmpty()) {
        kernels.add(kernel);
      }
      incomplete |= errors.provisional;
      errors.entries.forEach(error -> found.putIfAbsent(error, method));
    }
    if (!round.last && incomplete) {
      return Optional.empty();
    }
    for (ExecutableElement method : unwritten) {
      messager.printMessage(Problem.UNWRITTEN.kind(), Problem.UNWRITTEN.message(method), owner);
    }
    found.forEach(
        (error, method) ->
            host.orElseThrow().report(error.kind(), error.message(), file, error.at(), method));
    return Optional.of(
        new KernelClass(owner, kernels, file::contains, file.imports.compact, fieldDefaults));
  }

  private String signature(ExecutableElement method, boolean withReceiver) {
    return Stream.<Element>concat(
            Stream.of(Enclosing.of(method)).filter(owner -> withReceiver),
            method.getParameters().stream())
        .map(parameter -> typing.erasure(parameter.asType()).toString().replace("...", "[]"))
        .collect(Collectors.joining(", ", method.getSimpleName() + "(", ")"));
  }

  private KernelClass.Kernel read(
      ExecutableElement method, MethodTree tree, SourceFile file, Errors errors) {
    Signatures.check(method, tree, file.names(Enclosing.type(method)), errors);
    ProgramReader reader =
        new ProgramReader(method, typing, file, errors, /* copiesArrays= */ false);
    Optional<Body> body = Optional.empty();
    try {
      body = errors.any() ? body : reader.read(tree);
      if (body.isPresent() && reader.program.arrays.needsCopies()) {
        body = new ProgramReader(method, typing, file, errors, /* copiesArrays= */ true).read(tree);
      }
    } catch (StackOverflowError tooDeep) {
      errors.report(tree, Problem.TOO_LARGE, "Nest its expressions less deeply");
    } catch (RuntimeException e) {
      errors.report(
          tree, Problem.INTERNAL, e + " at " + Arrays.stream(e.getStackTrace()).limit(3).toList());
    }
    return new KernelClass.Kernel(
        method,
        reader.parameters,
        typing.classes.deprecatesAnything(Enclosing.topLevel(method)),
        errors.any() ? Optional.empty() : body);
  }
}
