package dev.maskfuse.processor.model;

import java.util.Optional;

/**
 * A boolean variable of a kernel or its negation, or else a constant.
 *
 * @param value what the variable must be, or the constant if there is no variable
 */
public record Condition(Optional<String> variable, boolean value) {
  /** The condition that always holds. */
  public static final Condition ALWAYS = new Condition(Optional.empty(), true);

  /** The condition that never holds. */
  public static final Condition NEVER = ALWAYS.not();

  /** Returns the condition that a variable has some value. */
  public static Condition of(String variable, boolean value) {
    return new Condition(Optional.of(variable), value);
  }

  /** Returns the opposite. */
  public Condition not() {
    return new Condition(variable, !value);
  }

  /** Returns it as Java. */
  public Code code() {
    return Code.of(variable.map(name -> value ? name : "!" + name).orElse(String.valueOf(value)));
  }
}
