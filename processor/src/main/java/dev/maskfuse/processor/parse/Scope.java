package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.dsl.ir.Leaves;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Optimiser;
import dev.maskfuse.processor.model.Argument;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.model.Terminal;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables and operands of the program being read, and the steps taken so far. */
final class Scope {
  private final Map<String, Value> variables = new HashMap<>();
  private final Set<String> takenNames = new LinkedHashSet<>();
  private final Set<Step> steps = new LinkedHashSet<>();
  private final Map<Evaluation.Source, Integer> planes = new LinkedHashMap<>();
  private final Map<Evaluation.Range, Integer> ranges = new LinkedHashMap<>();
  private final Map<String, String> sourceNames = new HashMap<>();
  private final Map<Argument, Integer> predicates = new LinkedHashMap<>();
  private final Leaves leaves = new Leaves();

  Scope(MethodTree method) {
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void visitVariable(VariableTree variable, @Nullable Void unused) {
        // Initialisers can be too deep to scan, and the parser refuses any that declare names.
        takenNames.add(variable.getName().toString());
        return null;
      }

      @Override
      public @Nullable Void visitMethodInvocation(
          MethodInvocationTree call, @Nullable Void unused) {
        return null;
      }
    }.scan(method, null);
  }

  Optional<Value> variable(ExpressionTree tree) {
    return tree instanceof IdentifierTree identifier
        ? Optional.ofNullable(variables.get(identifier.getName().toString()))
        : Optional.empty();
  }

  void bind(String name, Value value) {
    variables.put(name, value);
  }

  /** Declares a variable of the kernel, and returns it. */
  Value.Scalar declare(String type, String name, Code value) {
    steps.add(new Step.Local(type, name, value));
    return new Value.Scalar(Code.of(name), true);
  }

  /** Evaluates a number now, so that it fails, if it does, where the program would. */
  Code evaluate(Value.Scalar number, String type, String suggestedName) {
    if (number.stable()) {
      return number.code();
    }
    return declare(type, fresh(suggestedName), number.code()).code();
  }

  Expr plane(String name) {
    steps.add(new Step.NonNull(name));
    return leaves.get(
        Op.PLANE, slot(planes, new Evaluation.Source(name, Evaluation.Kind.VALUES, name)));
  }

  /** Returns the one leaf for the OR or the AND of an array or a collection of planes. */
  Expr junction(Op op, Step.Planes operands) {
    take(operands);
    boolean any = op == Op.OR;
    String name = sourceNames.computeIfAbsent(operands.name() + (any ? "Any" : "All"), this::fresh);
    Evaluation.Kind kind = any ? Evaluation.Kind.ANY_OF : Evaluation.Kind.ALL_OF;
    return leaves.get(Op.PLANE, slot(planes, new Evaluation.Source(operands.name(), kind, name)));
  }

  void take(Step.Planes operands) {
    steps.add(operands);
  }

  /** Declares an array of numbers, and returns it. */
  Code array(String elementType, String suggestedName, List<Code> values) {
    String name = fresh(suggestedName);
    steps.add(new Step.Values(elementType, name, values));
    return Code.of(name);
  }

  void requireNonNull(String variable) {
    steps.add(new Step.NonNull(variable));
  }

  /** Returns a NULLABLE node of the test and its lane's validity. */
  Expr predicate(Argument argument) {
    int lane = validity(argument.lane().name()).slot();
    return leaves.nullable(
        new LaneTest(lane, argument.kind(), List.of(slot(predicates, argument))));
  }

  Expr boolLane(String name) {
    return Expr.of(Op.NULLABLE, plane(name), validity(name));
  }

  Expr validity(String lane) {
    steps.add(new Step.NonNull(lane));
    String name = sourceNames.computeIfAbsent(lane + "Valid", this::fresh);
    return leaves.get(
        Op.PLANE, slot(planes, new Evaluation.Source(lane, Evaluation.Kind.VALIDITY, name)));
  }

  private String fresh(String wanted) {
    String name = wanted;
    for (int n = 2; !takenNames.add(name); n++) {
      name = wanted + n;
    }
    return name;
  }

  Expr range(Code lo, Code hi) {
    return leaves.get(Op.RANGE, slot(ranges, new Evaluation.Range(lo, hi)));
  }

  private static <K> int slot(Map<K, Integer> slots, K key) {
    slots.putIfAbsent(key, slots.size());
    return Objects.requireNonNull(slots.get(key));
  }

  Body finish(
      List<String> sourceLines,
      Terminal terminal,
      List<Lane> lanes,
      List<Code> numbers,
      List<String> arguments,
      Expr rows) {
    Evaluation evaluation =
        new Evaluation(
            terminal,
            lanes,
            numbers,
            arguments,
            rows,
            Optimiser.plan(rows),
            List.copyOf(planes.keySet()),
            List.copyOf(ranges.keySet()),
            List.copyOf(predicates.keySet()));
    return new Body(sourceLines, takenNames, List.copyOf(steps), evaluation);
  }
}
