package dev.maskfuse.processor.parse;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.maskfuse.processor.model.Problem;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Holds a program's errors, which are reported only if no later round can mend them. */
final class Errors {
  record Entry(Tree at, String message) {}

  final Set<Entry> entries = new LinkedHashSet<>();

  /** Whether a later round could change what the program means, or mend it. */
  boolean provisional;

  /** The names that refused code declares, whose uses are no further errors. */
  private final Set<String> refusedNames = new HashSet<>();

  /** Reports a name that is not known. */
  Value unresolved(Tree at, Object name, boolean mayAppear) {
    if (refusedNames.contains(name.toString())) {
      return Value.INVALID;
    }
    provisional |= mayAppear;
    return report(at, Problem.UNRESOLVED, name);
  }

  /** Reports a call that fits no method, or several. */
  void noMethod(Tree at, String call, boolean mayAppear) {
    provisional |= mayAppear;
    report(at, Problem.NO_METHOD, call);
  }

  /** Notes the local classes and pattern variables in code that is refused. */
  void skip(Tree refused) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitClass(ClassTree tree, Void unused) {
        refusedNames.add(tree.getSimpleName().toString());
        return null;
      }

      @Override
      public Void visitBindingPattern(BindingPatternTree tree, Void unused) {
        refusedNames.add(tree.getVariable().getName().toString());
        return null;
      }
    }.scan(refused, null);
  }

  /** Records an error, and returns the value that stops it from causing more. */
  Value report(Tree at, Problem problem, Object... details) {
    entries.add(new Entry(at, problem.message(details)));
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
