package dev.maskfuse.processor.model;

import java.util.Optional;
import java.util.stream.Stream;

/** The operations that end a program. */
public enum Terminal {
  COUNT("count", 0),
  ANY("any", 0),
  ALL("all", 0),
  ALL_IN("allIn", 2),
  KEEP("keep", 0),
  KEEP_INTO("keepInto", 1);

  private final String method;
  private final int arity;

  Terminal(String method, int arity) {
    this.method = method;
    this.arity = arity;
  }

  /** Returns the terminal that a method of {@code Mask} is, if any. */
  public static Optional<Terminal> of(String method, int arity) {
    return Stream.of(values()).filter(t -> t.method.equals(method) && t.arity == arity).findAny();
  }

  /** Returns whether the kernel looks for a row that is missing, and succeeds if there is none. */
  public boolean seeksCounterexample() {
    return this == ALL || this == ALL_IN;
  }

  /** Returns whether the result has a bit for every row of the length. */
  public boolean writesRows() {
    return this == KEEP || this == KEEP_INTO;
  }
}
