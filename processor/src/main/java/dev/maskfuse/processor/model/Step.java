package dev.maskfuse.processor.model;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.type.TypeMirror;

/**
 * Something that a kernel does, in the order in which the program does it. Every variable has a
 * name of its own, and is given a value once on any path.
 */
public sealed interface Step {
  /** Gives a variable its value. A constant is declared final. */
  record Local(TypeMirror type, String name, Code value, boolean isConstant) implements Step {}

  /** Declares an array of numbers or strings. Each value is a variable or a constant. */
  record Values(TypeMirror elementType, String name, List<Code> values) implements Step {}

  /** Refuses a null operand, as the method of {@code Masks} or {@code Mask} that takes it does. */
  record NonNull(String name) implements Step {}

  /** Refuses an array of planes or strings that is null or holds a null. */
  record NonNullElements(String name) implements Step {}

  /** Makes a call and drops any result. */
  record Call(Code call) implements Step {}

  /** Chooses a branch. */
  record If(Code condition, List<Step> then, List<Step> otherwise) implements Step {}

  /** Leaves the kernel. */
  record Return(Optional<Code> value) implements Step {}

  /** Throws an exception. */
  record Throw(Code exception) implements Step {}

  /**
   * Runs a terminal. Unless its type is void, the result goes to a variable or else is returned.
   */
  record Evaluate(Evaluation evaluation, TypeMirror type, Optional<String> variable)
      implements Step {}

  /** Returns some steps and those in their branches, in source order. */
  static Stream<Step> flatten(List<Step> steps) {
    return steps.stream()
        .flatMap(
            step ->
                step instanceof If choice
                    ? Stream.of(Stream.of(step), flatten(choice.then), flatten(choice.otherwise))
                        .flatMap(part -> part)
                    : Stream.of(step));
  }
}
