package dev.maskfuse.processor.host;

import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.resolve.Classes;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Typing;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Recognises the features of Lombok that change what source text means. */
public final class Lombok {
  private Lombok() {}

  /**
   * Returns whether Lombok, if it runs under javac, may change the sources of a round. Under ecj it
   * is no processor, and has finished before any starts.
   */
  public static boolean hasWork(ProcessingEnvironment environment, RoundEnvironment round) {
    return Host.of(environment).orElse(null) instanceof Host.Javac javac
        && ElementFilter.typesIn(round.getRootElements()).stream()
            .flatMap(type -> javac.textOf(type).stream())
            .anyMatch(
                text ->
                    text.content().contains("lombok")
                        || LombokConfig.mayChangeFields(text.file().toUri()));
  }

  /**
   * Returns whether Lombok may add or change members that the programs of a class use as its own.
   */
  public static boolean rewrites(TypeElement owner) {
    Stream<Element> inherited =
        Enclosing.classes(owner)
            .flatMap(type -> Classes.ancestry(type).stream())
            .flatMap(type -> Stream.concat(Stream.of(type), type.getEnclosedElements().stream()));
    return Stream.concat(declarationsIn(Enclosing.topLevel(owner)), inherited)
        .flatMap(Lombok::annotationsOn)
        .anyMatch(name -> name.startsWith("lombok.") && !name.equals("lombok.Generated"));
  }

  private static Stream<Element> declarationsIn(Element element) {
    List<? extends Element> parts =
        element instanceof ExecutableElement method
            ? method.getParameters()
            : element.getEnclosedElements();
    return Stream.concat(Stream.of(element), parts.stream().flatMap(Lombok::declarationsIn));
  }

  public static boolean makesStatic(TypeElement type) {
    return annotationsOn(type).anyMatch("lombok.experimental.UtilityClass"::equals);
  }

  public static boolean locks(ExecutableElement method) {
    return annotationsOn(method).anyMatch(name -> name.startsWith("lombok.Locked"));
  }

  public static boolean throwsSneakily(ExecutableElement method) {
    return annotationsOn(method).anyMatch("lombok.SneakyThrows"::equals);
  }

  public static boolean checksForNull(Element parameter) {
    return annotationsOn(parameter).anyMatch("lombok.NonNull"::equals);
  }

  public static boolean cleansUp(ModifiersTree local, Names names) {
    return local.getAnnotations().stream()
        .anyMatch(a -> denotes(a.getAnnotationType(), Set.of("lombok.Cleanup"), names));
  }

  /** Returns whether a local's type stands for {@code final var}. */
  public static boolean isVal(Tree type, Names names) {
    return denotes(type, Set.of("lombok.val"), names);
  }

  /** Returns whether a local's type stands for {@code var}, final or not. */
  public static boolean isInferred(Tree type, Names names) {
    return denotes(type, Set.of("lombok.val", "lombok.var", "lombok.experimental.var"), names);
  }

  private static boolean denotes(Tree name, Set<String> classes, Names names) {
    return names.type(name).filter(type -> classes.contains(type.toString())).isPresent();
  }

  /**
   * Returns the class to which {@code @ExtensionMethod} sends a call in some method. By default it
   * does so even if the receiver has a method of that name.
   */
  public static Optional<TypeElement> extension(
      ExecutableElement caller, TypeMirror receiver, String name, boolean hasOwn, Typing typing) {
    return Enclosing.classes(Enclosing.type(caller))
        .flatMap(type -> type.getAnnotationMirrors().stream())
        .filter(annotation -> nameOf(annotation).equals("lombok.experimental.ExtensionMethod"))
        .filter(on -> !hasOwn || values(on, "suppressBaseMethods").noneMatch(Boolean.FALSE::equals))
        .flatMap(annotation -> values(annotation, "value"))
        .filter(DeclaredType.class::isInstance)
        .map(provider -> (TypeElement) ((DeclaredType) provider).asElement())
        .filter(
            provider ->
                ElementFilter.methodsIn(provider.getEnclosedElements()).stream()
                    .anyMatch(method -> extendsWith(method, receiver, name, typing)))
        .findFirst();
  }

  private static boolean extendsWith(
      ExecutableElement method, TypeMirror receiver, String name, Typing typing) {
    return method.getSimpleName().contentEquals(name)
        && method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC))
        && !method.getParameters().isEmpty()
        && typing.isAssignable(receiver, method.getParameters().get(0).asType());
  }

  /** Returns the value of an annotation's element, or each value of an array. */
  private static Stream<Object> values(AnnotationMirror annotation, String element) {
    return annotation.getElementValues().entrySet().stream()
        .filter(entry -> entry.getKey().getSimpleName().contentEquals(element))
        .map(entry -> entry.getValue().getValue())
        .flatMap(
            value ->
                value instanceof List<?> array
                    ? array.stream().map(item -> ((AnnotationValue) item).getValue())
                    : Stream.of(value));
  }

  private static Stream<String> annotationsOn(Element element) {
    return element.getAnnotationMirrors().stream().map(Lombok::nameOf);
  }

  private static String nameOf(AnnotationMirror annotation) {
    return annotation.getAnnotationType().toString();
  }
}
