package dev.maskfuse.processor.model;

import java.util.List;

/** Something that a kernel does before its terminal, in the order in which the program does it. */
public sealed interface Step {
  /** Declares a scalar; {@code type} is a primitive type or {@code var}, perhaps with final. */
  record Local(String type, String name, Code value) implements Step {}

  /** Declares an array of a primitive type. Each value is a variable or a constant. */
  record Values(String elementType, String name, List<Code> values) implements Step {}

  /** Refuses a null operand, as the method of {@code Masks} or {@code Mask} that takes it does. */
  record NonNull(String name) implements Step {}

  /** Refuses an array or a collection of planes that is null or holds a null. */
  record Planes(String name, boolean isCollection) implements Step {}
}
