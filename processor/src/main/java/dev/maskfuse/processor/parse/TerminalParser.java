package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.plan.Optimiser;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Condition;
import dev.maskfuse.processor.model.Conditions;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.LaneVariable;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.Plane;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;
import org.jspecify.annotations.Nullable;

/** Reads a call of a terminal, and plans its mask. */
final class TerminalParser {
  /** The arguments of a terminal; see {@link Evaluation}. */
  private record Given(
      List<LaneVariable> lanes,
      List<Code> numbers,
      List<String> variables,
      List<Evaluation.Total> totals) {}

  private final Program program;
  private @Nullable Tree last;

  TerminalParser(Program program) {
    this.program = program;
  }

  /** Returns whether a call is the terminal that was read last. */
  boolean wasLast(Tree call) {
    return call.equals(last);
  }

  /** Keeps the rows that are true and, if some may be unknown, those that are true or false. */
  Value keepLane(Expr mask, Call call) {
    TypeMirror plane = program.typing.of(Plane.class);
    TypeMirror lane = call.method().getReturnType();
    if (!(parse(Terminal.KEEP, mask, call, plane, "kept") instanceof Value.Java kept)) {
      return Value.INVALID;
    }
    Code code = Code.of(lane).then(".packed(").then(kept.code()).then(")");
    if (mask.postOrder().stream().anyMatch(node -> node.op() == Op.NULLABLE)) {
      Expr either = Expr.of(Op.OR, mask, Expr.of(Op.NOT, mask));
      Value.Java known = (Value.Java) parse(Terminal.KEEP, either, call, plane, "known");
      code = code.then(".withValidity(").then(known.code()).then(")");
    }
    last = null;
    return program.steps.declare(lane, "keptLane", code);
  }

  Value parse(Terminal terminal, Expr mask, Call call) {
    return parse(terminal, mask, call, call.method().getReturnType(), terminal.resultName());
  }

  private Value parse(Terminal terminal, Expr mask, Call call, TypeMirror type, String resultName) {
    Expr rows = terminal.seeksCounterexample() ? Expr.of(Op.NOT, Expr.of(Op.IS_TRUE, mask)) : mask;
    List<LaneVariable> lanes = new ArrayList<>();
    List<Code> numbers = new ArrayList<>();
    List<String> variables = new ArrayList<>();
    if (terminal == Terminal.ALL_IN) {
      rows = Expr.of(Op.AND, rows, program.masks.range(call));
    } else if (!readArguments(terminal, call, lanes, numbers, variables)) {
      return Value.INVALID;
    }
    if (terminal == Terminal.COUNT_EACH) {
      program.steps.add(new Step.NonNullElements(variables.get(0)));
    }
    for (LaneVariable lane : lanes) {
      rows = Expr.of(Op.AND, rows, program.slots.validity(lane.name()));
    }
    return evaluate(
        terminal, rows, new Given(lanes, numbers, variables, List.of()), call, type, resultName);
  }

  Value aggregate(Expr rows, List<String> keys, List<Evaluation.Total> totals, Call call) {
    Terminal terminal = Terminal.AGGREGATE;
    return evaluate(
        terminal,
        rows,
        new Given(List.of(), List.of(), keys, totals),
        call,
        call.method().getReturnType(),
        terminal.resultName());
  }

  private Value evaluate(
      Terminal terminal, Expr rows, Given given, Call call, TypeMirror type, String resultName) {
    Slots slots = program.slots;
    Evaluation evaluation =
        new Evaluation(
            terminal,
            given.lanes,
            given.numbers,
            given.variables,
            given.totals,
            rows,
            Optimiser.plan(rows),
            List.copyOf(slots.planes.keys),
            List.copyOf(slots.ranges.keys),
            List.copyOf(slots.predicates.keys),
            conditions(terminal, rows));
    if (evaluation.sources().isEmpty()
        && evaluation.conditions().needsLength().equals(Condition.ALWAYS)) {
      // Code that was refused, such as a loop, may have added the operands.
      return program.errors.any()
          ? Value.INVALID
          : program.errors.report(call.tree(), Problem.NO_LENGTH);
    }
    boolean callsBack =
        evaluation.checked(Op.PREDICATE).stream()
            .map(leaf -> evaluation.predicates().get(leaf.test().arguments().get(0)))
            .anyMatch(
                test -> test.method().equals("matches") && test.lane().type() == LaneType.STRING);
    if ((!given.variables.isEmpty() && terminal != Terminal.AGGREGATE) || callsBack) {
      program.arrays.exposeAll();
    }
    last = call.tree();
    Optional<String> result =
        terminal.isVoid() ? Optional.empty() : Optional.of(program.steps.fresh(resultName));
    program.steps.add(new Step.Evaluate(evaluation, type, result));
    return result.<Value>map(name -> Steps.variable(name, type)).orElse(Value.NOTHING);
  }

  private boolean readArguments(
      Terminal terminal,
      Call call,
      List<LaneVariable> lanes,
      List<Code> numbers,
      List<String> variables) {
    for (int i = 0; i < call.arguments().size(); i++) {
      switch (terminal.parameters().get(i)) {
        case LANE -> lane(terminal, call, i).ifPresent(lanes::add);
        case NUMBER -> {
          String name = terminal.isPaged() ? "from" : terminal.choosesWindows() ? "before" : "k";
          numbers.add(program.masks.number(call, i, name).code());
        }
        default ->
            program.masks.variable(call, i, "out").map(Value.Java::name).ifPresent(variables::add);
      }
    }
    return lanes.size() + numbers.size() + variables.size() == call.arguments().size();
  }

  /** A collector takes any lane of numbers, and no code depends on which. */
  private Optional<LaneVariable> lane(Terminal terminal, Call call, int argument) {
    return terminal.collects()
        ? program
            .masks
            .variable(call, argument, "lane")
            .map(lane -> new LaneVariable(lane.name(), LaneType.LONG))
        : program.predicates.lane(call, argument);
  }

  /** Also notes the variables that the mask reads. */
  private Conditions conditions(Terminal terminal, Expr rows) {
    ConditionFinder finder = new ConditionFinder(program);
    Map<Conditions.Leaf, Condition> leaves = finder.leaves(rows);
    boolean hasLength = false;
    for (Expr node : rows.postOrder()) {
      for (String variable : program.slots.variables(node)) {
        program.steps.read(variable);
        program.arrays.read(variable);
      }
      hasLength |=
          node.op() == Op.PLANE
              && program.slots.source(node).kind().hasLength()
              && !leaves.containsKey(Conditions.Leaf.of(node));
    }
    if (hasLength || terminal == Terminal.COUNT_EACH) {
      return new Conditions(leaves, Condition.NEVER);
    }
    return new Conditions(
        leaves, terminal.writesRows() ? Condition.ALWAYS : finder.unbounded(rows));
  }
}
