package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.processor.model.Problem;
import java.util.LinkedHashSet;
import java.util.Set;

/** Holds a program's errors, which are reported only if no later round can mend them. */
final class Errors {
  record Entry(Tree at, Problem problem, String message) {}

  final Set<Entry> entries = new LinkedHashSet<>();

  /** Records an error, and returns the value that stops it from causing more. */
  Value report(Tree at, Problem problem, Object... details) {
    entries.add(new Entry(at, problem, problem.message(details)));
    return Value.INVALID;
  }

  /** Refuses a value for some use, unless it already has an error. */
  Value refuse(Value value, Tree at, String use) {
    return value.equals(Value.INVALID) ? value : report(at, Problem.EXPRESSION, use);
  }

  boolean any() {
    return !entries.isEmpty();
  }
}
