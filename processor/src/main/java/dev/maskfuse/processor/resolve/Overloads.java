package dev.maskfuse.processor.resolve;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Chooses among methods of one name as Java does, on erased types. */
public final class Overloads {
  /** A method, and whether the last arguments are the elements of its variable-arity parameter. */
  public record Choice(Names.Member<ExecutableElement> member, boolean spread) {}

  private enum Phase {
    STRICT,
    BOXING,
    SPREAD
  }

  private final Typing typing;
  private final Optional<TypeMirror> receiver;
  private final List<TypeMirror> arguments;

  public Overloads(Typing typing, Optional<TypeMirror> receiver, List<TypeMirror> arguments) {
    this.typing = typing;
    this.receiver = receiver;
    this.arguments = arguments;
  }

  public static TypeMirror parameter(
      List<? extends TypeMirror> parameters, int argument, boolean spread) {
    int last = parameters.size() - 1;
    return spread && argument >= last
        ? ((ArrayType) parameters.get(last)).getComponentType()
        : parameters.get(argument);
  }

  /** Returns the most specific method that applies. Of equal ones, an override comes first. */
  public Optional<Choice> choose(List<Names.Member<ExecutableElement>> methods) {
    for (Phase phase : Phase.values()) {
      List<Names.Member<ExecutableElement>> applicable =
          methods.stream().filter(method -> applies(method.element(), phase)).toList();
      if (!applicable.isEmpty()) {
        boolean spread = phase == Phase.SPREAD;
        return applicable.stream()
            .filter(
                best ->
                    applicable.stream()
                        .allMatch(other -> isAsSpecific(best.element(), other.element(), spread)))
            .findFirst()
            .map(best -> new Choice(best, spread));
      }
    }
    return Optional.empty();
  }

  /** Returns whether any method takes the arguments, though none may be the best. */
  boolean anyApplies(List<Names.Member<ExecutableElement>> methods) {
    return Stream.of(Phase.values())
        .anyMatch(phase -> methods.stream().anyMatch(method -> applies(method.element(), phase)));
  }

  private boolean applies(ExecutableElement method, Phase phase) {
    int count = method.getParameters().size();
    boolean spread = phase == Phase.SPREAD;
    if (spread ? !method.isVarArgs() || arguments.size() < count - 1 : arguments.size() != count) {
      return false;
    }
    List<TypeMirror> parameters = parameters(method);
    return IntStream.range(0, arguments.size())
        .allMatch(
            i ->
                accepts(arguments.get(i), parameter(parameters, i, spread), phase != Phase.STRICT));
  }

  private boolean isAsSpecific(ExecutableElement method, ExecutableElement other, boolean spread) {
    if (method.equals(other)) {
      return true;
    }
    List<TypeMirror> own = parameters(method);
    List<TypeMirror> others = parameters(other);
    return IntStream.range(0, Math.max(own.size(), others.size()))
        .allMatch(
            i ->
                accepts(
                    parameter(own, i, spread), parameter(others, i, spread), /* boxing= */ false));
  }

  private List<TypeMirror> parameters(ExecutableElement method) {
    TypeMirror type = receiver.map(on -> typing.members.of(on, method)).orElse(method.asType());
    return ((ExecutableType) type).getParameterTypes().stream().map(typing::erasure).toList();
  }

  private boolean accepts(TypeMirror argument, TypeMirror parameter, boolean boxing) {
    return (boxing || argument.getKind().isPrimitive() == parameter.getKind().isPrimitive())
        && typing.isAssignable(argument, parameter);
  }
}
