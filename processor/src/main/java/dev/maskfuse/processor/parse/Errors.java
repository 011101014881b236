package dev.maskfuse.processor.parse;

import com.sun.source.tree.BindingPatternTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreeScanner;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Hints;
import dev.maskfuse.processor.resolve.Value;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import javax.tools.Diagnostic;

/** Holds a program's errors, which are reported only if no later round can mend them. */
final class Errors {
  record Entry(Tree at, Diagnostic.Kind kind, String message) {}

  final Set<Entry> entries = new LinkedHashSet<>();

  /** Whether a later round could change what the program means, or mend it. */
  boolean provisional;

  /** The names that refused code declares, whose uses are no further errors. */
  private final Set<String> refusedNames = new HashSet<>();

  private final boolean compact;

  /** Takes whether the program is in a compact source file, where no modifier shows a member. */
  Errors(boolean compact) {
    this.compact = compact;
  }

  /** Reports a name that is not known. */
  Value unresolved(Tree at, Object name, String hint, boolean mayAppear) {
    if (isRefused(name.toString())) {
      return Value.INVALID;
    }
    provisional |= mayAppear;
    return report(at, Problem.UNRESOLVED, name, hint);
  }

  /** Reports a class that is not known, which another processor could yet write. */
  Value unknownClass(Tree at, Object name) {
    return unresolved(at, name, Hints.NAME_OR_IMPORT, /* mayAppear= */ true);
  }

  /** Reports a call that fits no method, or several. */
  void noMethod(Tree at, String call, String hint, boolean mayAppear) {
    provisional |= mayAppear;
    report(at, Problem.NO_METHOD, call, hint);
  }

  /** Returns whether refused code declares a name, as Lombok's {@code @Helper} can a method's. */
  boolean isRefused(String name) {
    return refusedNames.contains(name);
  }

  /** Notes the local classes, their methods and the pattern variables in code that is refused. */
  void skip(Tree refused) {
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitClass(ClassTree tree, Void unused) {
        refusedNames.add(tree.getSimpleName().toString());
        for (Tree member : tree.getMembers()) {
          if (member instanceof MethodTree method) {
            refusedNames.add(method.getName().toString());
          }
        }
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
    Problem exact = compact && problem == Problem.PRIVATE ? Problem.COMPACT : problem;
    entries.add(new Entry(at, exact.kind(), exact.message(details)));
    return Value.INVALID;
  }

  /** Refuses a value for some use, unless it already has an error. */
  Value refuse(Value value, Tree at, String use) {
    return value.equals(Value.INVALID) ? value : report(at, Problem.EXPRESSION, use);
  }

  boolean any() {
    return entries.stream().anyMatch(entry -> entry.kind == Diagnostic.Kind.ERROR);
  }
}
