package dev.maskfuse.processor.model;

/** Something that a kernel does before its terminal, in the order in which the program does it. */
public sealed interface Step {
  /** Declares a scalar; {@code type} is a primitive type or {@code var}, perhaps with final. */
  record Local(String type, String name, Code value) implements Step {}

  /** Refuses a null operand, as the method of {@code Masks} or {@code Mask} that takes it does. */
  record NonNull(String name) implements Step {}
}
