package dev.maskfuse.processor;

import java.util.Set;
import java.util.stream.Stream;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;

/**
 * Decides whether to claim a round's annotations. Under {@code -Xlint:processing} javac warns of
 * one that nobody claims. But it hides a claimed one from later processors, and calls no more of
 * them once all are claimed. So ours are claimed unless a later processor would lose by it.
 */
final class Claims {
  /** The patterns of the annotations that later processors ask for. */
  private final Set<String> later;

  /**
   * Whether a later processor of every annotation is yet to run. After that javac always calls it.
   */
  private boolean anyWaits;

  Claims(Set<String> later) {
    this.later = later;
    anyWaits = later.contains("*");
  }

  boolean claim(Set<? extends TypeElement> ours, RoundEnvironment round) {
    boolean wouldStop =
        anyWaits
            && round.getRootElements().stream()
                .flatMap(Claims::annotationsIn)
                .noneMatch(other -> isPlatform(other) || isWanted(other));
    anyWaits = false;
    return !wouldStop && ours.stream().noneMatch(this::isWanted);
  }

  /** Processors leave these unclaimed, and javac does not warn of them. */
  private static boolean isPlatform(TypeElement annotation) {
    return annotation.getQualifiedName().toString().startsWith("java.");
  }

  private boolean isWanted(TypeElement annotation) {
    String name = annotation.getQualifiedName().toString();
    return later.stream()
        .anyMatch(
            pattern ->
                pattern.endsWith(".*")
                    ? name.startsWith(pattern.substring(0, pattern.length() - 1))
                    : name.equals(pattern));
  }

  private static Stream<TypeElement> annotationsIn(Element element) {
    Stream<? extends Element> parts =
        element instanceof ExecutableElement method
            ? method.getParameters().stream()
            : element.getEnclosedElements().stream().filter(part -> element instanceof TypeElement);
    return Stream.concat(
        element.getAnnotationMirrors().stream()
            .map(annotation -> (TypeElement) annotation.getAnnotationType().asElement()),
        parts.flatMap(Claims::annotationsIn));
  }
}
