package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.processor.model.Problem;

/** Reports the errors of one program, and remembers whether there were any. */
final class Errors {
  private final SourceFile file;
  private boolean any;

  Errors(SourceFile file) {
    this.file = file;
  }

  /** Reports an error, and returns the value that stops it from causing more. */
  Value report(Tree at, Problem problem, Object... details) {
    file.report(at, problem.message(details));
    any = true;
    return Value.INVALID;
  }

  boolean any() {
    return any;
  }
}
