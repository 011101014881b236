package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Value;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import javax.lang.model.type.TypeMirror;

/**
 * Reads both sides of an {@code if}, a {@code ?:}, an {@code &&} or an {@code ||}, and joins them.
 */
final class Forks {
  /** What reading one side gave. */
  private record Side(Steps.Branch branch, Map<String, Frame.Variable> variables, Value result) {}

  private final Program program;

  Forks(Program program) {
    this.program = program;
  }

  void statements(Value condition, Tree at, Runnable then, Runnable otherwise) {
    values(condition, at, () -> run(then), () -> run(otherwise), (a, b) -> Optional.empty());
  }

  private static Value run(Runnable statements) {
    statements.run();
    return Value.NOTHING;
  }

  /**
   * Returns the value of the side that is taken.
   *
   * @param inline makes one expression of two sides that need no steps, if it can
   */
  Value values(
      Value condition,
      Tree at,
      Supplier<Value> then,
      Supplier<Value> otherwise,
      BiFunction<Value, Value, Optional<Value>> inline) {
    boolean valid = program.variables.convert(condition, program.typing.yes.type(), at).isPresent();
    Map<String, Frame.Variable> before = program.frame.variables;
    Side a = side(before, then);
    Side b = side(before, otherwise);
    program.frame.variables = before;
    if (valid && isPure(a, before) && isPure(b, before)) {
      Optional<Value> whole = inline.apply(a.result, b.result);
      if (whole.isPresent()) {
        return whole.get();
      }
    }
    Value result =
        new Join(valid ? (Value.Java) condition : program.typing.yes, at, a, b)
            .all(before.keySet());
    return valid ? result : Value.INVALID;
  }

  private Side side(Map<String, Frame.Variable> before, Supplier<Value> reader) {
    program.frame.variables = new LinkedHashMap<>(before);
    Steps.Branch branch = program.steps.branch();
    Value result = program.steps.within(branch, reader);
    return new Side(branch, program.frame.variables, result);
  }

  private static boolean isPure(Side side, Map<String, Frame.Variable> before) {
    return side.branch.steps.isEmpty() && side.variables.equals(before);
  }

  private final class Join {
    private final Tree at;
    private final Side a;
    private final Side b;
    private Value.Java condition;

    Join(Value.Java condition, Tree at, Side a, Side b) {
      this.condition = condition;
      this.at = at;
      this.a = a;
      this.b = b;
    }

    Value all(Set<String> variables) {
      Frame frame = program.frame;
      for (String name : List.copyOf(variables)) {
        Value x = Objects.requireNonNull(a.variables.get(name)).value();
        Value y = Objects.requireNonNull(b.variables.get(name)).value();
        frame.set(name, merge(x, y, name.replaceAll("[<>]", "")));
      }
      Value result = merge(a.result, b.result, "chosen");
      boolean canFail = !condition.isStable() || !condition.type().getKind().isPrimitive();
      if (a.branch.steps.isEmpty() && b.branch.steps.isEmpty() && canFail) {
        flag();
      }
      program.steps.join(
          condition.code(), Code.of("!").then(Operators.atom(condition)), a.branch, b.branch);
      return result;
    }

    private Value.Java flag() {
      if (condition.form() != Value.Form.VARIABLE || !condition.type().getKind().isPrimitive()) {
        condition =
            program.steps.declare(
                program.typing.yes.type(), VariableNames.ofFlag(at), condition.code());
      }
      return condition;
    }

    private Value merge(Value x, Value y, String wanted) {
      if (a.branch.ended || b.branch.ended) {
        return a.branch.ended ? y : x;
      }
      if (x.equals(Value.INVALID) || y.equals(Value.INVALID)) {
        return Value.INVALID;
      }
      if (x.equals(y) && !(x instanceof Value.Java java && !java.isStable())) {
        return x;
      }
      if (x.equals(Value.NOTHING) || y.equals(Value.NOTHING)) {
        // Java lets only paths that assigned the variable read it.
        Value assigned = x.equals(Value.NOTHING) ? y : x;
        if (assigned instanceof Value.Java java) {
          (assigned.equals(x) ? a : b)
              .branch.steps.forEach(step -> escapeIfDeclares(step, java.name()));
        }
        return assigned;
      }
      if (x.equals(program.typing.yes) && y.equals(program.typing.no)) {
        return flag();
      }
      if (x instanceof Value.Java first && y instanceof Value.Java second) {
        Optional<TypeMirror> type = program.typing.common(first.type(), second.type());
        if (type.isPresent()) {
          String name = program.steps.fresh(wanted);
          program.steps.escaping.add(name);
          a.branch.steps.add(new Step.Local(type.get(), name, first.code(), false));
          b.branch.steps.add(new Step.Local(type.get(), name, second.code(), false));
          return Steps.variable(name, type.get());
        }
      }
      if (x instanceof Value.Total || x instanceof Value.Grouped) {
        return program.aggregates.choose(x, y, () -> program.slots.flag(flag().name()), at);
      }
      Optional<Expr> first = rows(x, a);
      Optional<Expr> second = first.isEmpty() ? first : rows(y, b);
      return second.isEmpty()
          ? Value.INVALID
          : new Value.Rows(
              program.choices.select(program.slots.flag(flag().name()), first.get(), second.get()));
    }

    private void escapeIfDeclares(Step step, String name) {
      if ((step instanceof Step.Local local && local.name().equals(name))
          || (step instanceof Step.Evaluate call && call.variable().equals(Optional.of(name)))) {
        program.steps.escaping.add(name);
      }
    }

    /** Turns an operand into a mask at the end of its side. */
    private Optional<Expr> rows(Value value, Side side) {
      return program.steps.within(side.branch, () -> program.masks.operand(value, at));
    }
  }
}
