package dev.maskfuse.processor.source;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.lower.Job;
import dev.maskfuse.processor.model.Argument;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;

/** Works out the arguments of a plan's predicates, and names what carries them to its loops. */
final class Predicates {
  final Map<LaneTest, Job.Probe> probes = new HashMap<>();
  final Map<Value.Local, Value> carried = new LinkedHashMap<>();

  /** What declares the variables. */
  final Statements code = new Statements();

  private final Evaluation evaluation;
  private final Identifiers names;

  /** With {@code inScope}, the probes read the caller's own variables, and not parameters. */
  Predicates(Evaluation evaluation, Identifiers names, boolean inScope) {
    this.evaluation = evaluation;
    this.names = names;
    List<LaneTest> tests =
        evaluation.plan().leaves(Op.PREDICATE).stream().map(Expr::test).distinct().toList();
    Map<Lane, Value> opened = new HashMap<>();
    for (Lane lane : tests.stream().map(test -> first(test).lane()).distinct().toList()) {
      Value.Local parameter = carry(lane);
      Value.Local local = names.local(parameter.type(), lane.name() + "Opened");
      opened.put(lane, inScope ? code.declare(local, open(lane)) : parameter);
    }
    evaluation.lanes().forEach(this::carry);
    Map<Integer, Long> rivals =
        tests.stream().collect(Collectors.groupingBy(LaneTest::lane, Collectors.counting()));
    Map<Integer, Integer> seen = new HashMap<>();
    for (LaneTest test : tests) {
      Lane lane = first(test).lane();
      int number = seen.merge(test.lane(), 1, Integer::sum);
      String stem =
          lane.name() + (rivals.getOrDefault(test.lane(), 0L) == 1 ? "" : "Test" + number);
      Optional<Value> when = evaluation.conditions().of(test).map(UserCode::condition);
      Value values = Objects.requireNonNull(opened.get(lane));
      List<Value> arguments = arguments(test, stem, when);
      Optional<Value> used =
          when.map(condition -> declare(boolean.class, stem + "Used", condition));
      probes.put(
          test,
          (row, candidates) -> {
            Value call =
                Members.call(Lanes.class, test.kind().method(), values, row, candidates, arguments);
            return used.map(flag -> flag.choose(call, Value.none())).orElse(call);
          });
    }
  }

  static Value.Local parameter(Lane lane) {
    Class<?> type =
        switch (lane.type()) {
          case INT -> IntLane.class;
          case LONG -> LongLane.class;
          case DOUBLE -> DoubleLane.class;
        };
    return new Value.Local(type, lane.name());
  }

  private static Value open(Lane lane) {
    return Members.call(Lanes.class, "open", parameter(lane));
  }

  private Value.Local carry(Lane lane) {
    carried.put(parameter(lane), open(lane));
    return parameter(lane);
  }

  private Value declare(Class<?> type, String role, Value value) {
    Value.Local local = code.declare(names.local(type, role), value);
    carried.put(local, local);
    return local;
  }

  private List<Value> arguments(LaneTest test, String stem, Optional<Value> when) {
    Argument argument = first(test);
    Class<?> number = argument.lane().type() == LaneType.DOUBLE ? double.class : long.class;
    IntFunction<Value> given = i -> UserCode.of(number, argument.values().get(i));
    return switch (test.kind()) {
      case INTERVAL -> List.of(end(test, number, stem, "min"), end(test, number, stem, "max"));
      case MATCHES ->
          List.of(
              declare(number, stem + "Pattern", given.apply(0)),
              declare(number, stem + "Care", given.apply(1)));
      case LOOKUP -> List.of(declare(Plane.class, stem + "Allowed", given.apply(0)));
      case IN -> {
        Class<?> array = number.arrayType();
        Value set =
            Members.call(
                Lanes.class, "set", unchanging(UserCode.of(array, argument.values().get(0))));
        Value none = new Value.Constant(array, null);
        yield List.of(
            declare(array, stem + "Set", when.map(used -> used.choose(set, none)).orElse(set)));
      }
    };
  }

  /** Declares the {@code min} or the {@code max} of the intersection of a test's intervals. */
  private Value end(LaneTest test, Class<?> number, String stem, String side) {
    List<Value> ends =
        test.arguments().stream()
            .map(slot -> end(evaluation.predicates().get(slot), number, side))
            .toList();
    Value end = declare(number, stem + Identifiers.capitalised(side), ends.get(0));
    for (Value other : ends.subList(1, ends.size())) {
      code.assign(end, Members.call(Math.class, side.equals("min") ? "max" : "min", end, other));
    }
    return end;
  }

  private static Value end(Argument argument, Class<?> number, String side) {
    List<Code> values = argument.values();
    Value value = UserCode.of(number, values.get(side.equals("min") ? 0 : values.size() - 1));
    boolean closed = argument.method().equals("between") || argument.method().equals("eq");
    // Doubles always go through a call, or Math.max of a float and a long would work in floats.
    if (closed && number == long.class) {
      return value;
    }
    return Members.field(
            Comparison.class, closed ? "EQ" : argument.method().toUpperCase(Locale.ROOT))
        .call(number == long.class ? side : side + "Double", value);
  }

  /** Returns the array of an {@code in}, safe from the terminal's own outputs and callback. */
  private Value unchanging(Value values) {
    if (evaluation.terminal().parameters().contains(Terminal.Takes.ACTION)) {
      return UserCode.around(
          values.type(),
          CodeBlock.of("$L.clone()", JavaPrinter.PLAIN.print(values)),
          List.of(values));
    }
    for (String output :
        values.type() == long[].class ? evaluation.longOutputs() : List.<String>of()) {
      values = Members.call(Lanes.class, "apart", values, new Value.Local(long[].class, output));
    }
    return values;
  }

  private Argument first(LaneTest test) {
    return evaluation.predicates().get(test.arguments().get(0));
  }
}
