package dev.maskfuse.processor.parse;

import dev.maskfuse.processor.resolve.Value;
import java.util.HashSet;
import java.util.Set;

/**
 * {@code anyOf} and {@code in} copy their arrays, while a kernel would rather read the caller's at
 * the terminal. That is the same unless something may write to the array in between; the program is
 * then read again, with copies.
 */
final class ArrayCaptures {
  private final Steps steps;
  private final boolean copies;
  private final Set<String> captured = new HashSet<>();
  private final Set<String> exposed = new HashSet<>();
  private boolean needsCopies;

  ArrayCaptures(Steps steps, boolean copies) {
    this.steps = steps;
    this.copies = copies;
  }

  /** Returns the variable from which a terminal reads an array that is not null. */
  String capture(Value.Java array) {
    if (copies) {
      return steps
          .declare(array.type(), array.name() + "Copy", array.code().then(".clone()"))
          .name();
    }
    captured.add(array.name());
    return array.name();
  }

  /** Notes that code runs which could write to any array. */
  void exposeAll() {
    exposed.addAll(captured);
    captured.clear();
  }

  /** Notes that a terminal reads a variable. */
  void read(String variable) {
    needsCopies |= exposed.contains(variable);
  }

  boolean needsCopies() {
    return needsCopies;
  }
}
