package dev.maskfuse.processor.parse;

import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javax.lang.model.SourceVersion;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** The kernel's variables, and the steps taken so far in each branch that is being read. */
final class Steps {
  /** The steps of the whole body, or of one side of a choice. */
  static final class Branch {
    final List<Step> steps = new ArrayList<>();

    /** Whether it has returned or thrown. */
    boolean ended;

    private final Set<String> nonNull = new HashSet<>();
    private final @Nullable Branch parent;
    private boolean nested;

    private Branch(@Nullable Branch parent) {
      this.parent = parent;
    }

    private boolean isInScope() {
      return !nested && (parent == null || parent.isInScope());
    }
  }

  final Set<String> names = new LinkedHashSet<>();
  final Set<String> escaping = new LinkedHashSet<>();
  private final Set<String> constants = new HashSet<>();
  private final Predicate<String> forbidden;
  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private final Map<String, Branch> homes = new HashMap<>();
  private Branch current = new Branch(null);

  /** Takes the names that a variable must not have. */
  Steps(Predicate<String> forbidden) {
    this.forbidden = forbidden;
  }

  /** Returns a name that no variable has yet. That of an unnamed variable is empty. */
  String fresh(String own) {
    String wanted = own.isEmpty() ? "unused" : own;
    String name = wanted;
    while (forbidden.test(name) || SourceVersion.isKeyword(name) || !names.add(name)) {
      name = wanted + (1 + lastNumbers.merge(wanted, 1, Integer::sum));
    }
    homes.put(name, current);
    return name;
  }

  Branch current() {
    return current;
  }

  void add(Step step) {
    if (!current.ended) {
      current.steps.add(step);
    }
  }

  /** Adds a step after which nothing runs. */
  void end(Step step) {
    add(step);
    current.ended = true;
  }

  Value.Java declare(TypeMirror type, String wanted, Code value) {
    return declare(type, wanted, value, /* isConstant= */ false);
  }

  Value.Java declare(TypeMirror type, String wanted, Code value, boolean isConstant) {
    String name = fresh(wanted);
    add(new Step.Local(type, name, value, isConstant));
    if (isConstant) {
      constants.add(name);
    }
    return variable(name, type);
  }

  /** Returns whether Java takes a variable of the kernel for a constant expression. */
  boolean isConstant(Value.Java variable) {
    return constants.contains(variable.name());
  }

  static Value.Java variable(String name, TypeMirror type) {
    return new Value.Java(Code.of(name), type, Value.Form.VARIABLE);
  }

  /** Evaluates some code at the point at which the current branch had {@code position} steps. */
  Value.Java declareAt(int position, Value.Java value, String wanted) {
    String name = fresh(wanted);
    insert(position, new Step.Local(value.type(), name, value.code(), false));
    return variable(name, value.type());
  }

  /** Adds a step at the point at which the current branch had {@code position} steps. */
  void insert(int position, Step step) {
    if (!current.ended || position < current.steps.size()) {
      current.steps.add(position, step);
    }
  }

  void requireNonNull(String variable) {
    for (Branch branch = current; branch != null; branch = branch.parent) {
      if (branch.nonNull.contains(variable)) {
        return;
      }
    }
    current.nonNull.add(variable);
    add(new Step.NonNull(variable));
  }

  /** Notes that the next step reads a name, which may be that of a variable in a closed branch. */
  void read(String name) {
    Branch home = homes.get(name);
    if (home != null && !home.isInScope()) {
      escaping.add(name);
    }
  }

  /** Returns whether the last step is a terminal, and a value is its result. */
  boolean isLastResult(Value.Java value) {
    return !current.steps.isEmpty()
        && current.steps.get(current.steps.size() - 1) instanceof Step.Evaluate step
        && step.variable().equals(Optional.of(value.name()));
  }

  /** Gives the variable of that result another name, and returns it. */
  Value.Java renameLastResult(Value.Java result, String wanted) {
    names.remove(result.name());
    String name = fresh(wanted);
    sendLastResult(Optional.of(name));
    return variable(name, result.type());
  }

  /** Returns that result from the kernel, without a variable. */
  void returnLastResult(Value.Java result) {
    names.remove(result.name());
    sendLastResult(Optional.empty());
    current.ended = true;
  }

  private void sendLastResult(Optional<String> variable) {
    Step.Evaluate last = (Step.Evaluate) current.steps.remove(current.steps.size() - 1);
    current.steps.add(new Step.Evaluate(last.evaluation(), last.type(), variable));
  }

  /** Returns one side of a choice, whose steps stay apart until {@link #join}. */
  Branch branch() {
    return new Branch(current);
  }

  /** Reads something whose steps go to the end of a side. */
  <T> T within(Branch side, Supplier<T> reader) {
    Branch outer = current;
    current = side;
    T result = reader.get();
    current = outer;
    return result;
  }

  /** Adds a choice. If one side ends, the other simply follows the {@code if}. */
  void join(Code condition, Code opposite, Branch then, Branch otherwise) {
    if (then.ended || otherwise.ended) {
      Branch rest = then.ended ? otherwise : then;
      Branch exit = then.ended ? then : otherwise;
      exit.nested = true;
      add(new Step.If(then.ended ? condition : opposite, exit.steps, List.of()));
      rest.steps.forEach(this::add);
      current.nonNull.addAll(rest.nonNull);
      current.ended |= rest.ended;
      return;
    }
    then.nested = true;
    otherwise.nested = true;
    if (!then.steps.isEmpty()) {
      add(new Step.If(condition, then.steps, otherwise.steps));
    } else if (!otherwise.steps.isEmpty()) {
      add(new Step.If(opposite, otherwise.steps, List.of()));
    }
  }
}
