package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.LaneTest;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.Argument;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries the lanes of a plan, and the arguments of its predicates, from the kernel to its loops.
 */
final class Predicates {
  private record Parameter(Class<?> type, String role) {}

  private final Evaluation evaluation;

  /** By test, in order of appearance, what the names of its parameters start with. */
  private final Map<LaneTest, String> stems = new LinkedHashMap<>();

  /** The lanes that predicates or the terminal read. */
  final List<Lane> lanes;

  Predicates(Evaluation evaluation) {
    this.evaluation = evaluation;
    List<LaneTest> tests =
        evaluation.plan().leaves(Op.PREDICATE).stream().map(Expr::test).distinct().toList();
    Map<Integer, Long> rivals =
        tests.stream().collect(Collectors.groupingBy(LaneTest::lane, Collectors.counting()));
    Map<Integer, Integer> seen = new HashMap<>();
    for (LaneTest test : tests) {
      int number = seen.merge(test.lane(), 1, Integer::sum);
      stems.put(
          test,
          first(test).lane().name()
              + (rivals.getOrDefault(test.lane(), 0L) == 1 ? "" : "Test" + number));
    }
    lanes =
        Stream.concat(tests.stream().map(test -> first(test).lane()), evaluation.lanes().stream())
            .distinct()
            .toList();
  }

  /** Returns the parameters that every method of the walk takes. */
  List<ParameterSpec> parameters(Identifiers names) {
    List<ParameterSpec> parameters = new ArrayList<>();
    for (Lane lane : lanes) {
      parameters.add(ParameterSpec.builder(type(lane), lane.name()).build());
    }
    for (LaneTest test : stems.keySet()) {
      own(test)
          .forEach(p -> parameters.add(ParameterSpec.builder(p.type, names.of(p.role)).build()));
      if (evaluation.conditions().of(test).isPresent()) {
        parameters.add(ParameterSpec.builder(boolean.class, used(test, names)).build());
      }
    }
    return parameters;
  }

  private static Class<?> type(Lane lane) {
    return switch (lane.type()) {
      case INT -> IntLane.class;
      case LONG -> LongLane.class;
      case DOUBLE -> DoubleLane.class;
    };
  }

  private static CodeBlock opened(Lane lane) {
    return CodeBlock.of("$T.open($L)", Lanes.class, lane.name());
  }

  /** Declares whatever the {@link #parameters} need in the kernel, and returns the arguments. */
  List<CodeBlock> arguments(Identifiers names, Statements code) {
    List<CodeBlock> arguments = new ArrayList<>(lanes.stream().map(Predicates::opened).toList());
    for (LaneTest test : stems.keySet()) {
      boolean computed = test.kind() == LaneTest.Kind.INTERVAL || test.kind() == LaneTest.Kind.IN;
      arguments.addAll(
          computed
              ? declare(test, names, code)
              : first(test).values().stream().map(Snippets::of).toList());
      evaluation.conditions().of(test).map(Snippets::name).ifPresent(arguments::add);
    }
    return arguments;
  }

  /** Declares a variable for every argument that a {@link #call} names. */
  void declareAll(Identifiers names, Statements code) {
    for (Lane lane : stems.keySet().stream().map(test -> first(test).lane()).distinct().toList()) {
      code.declare(type(lane), names.of(lane.name() + "Opened"), "$L", opened(lane));
    }
    for (LaneTest test : stems.keySet()) {
      declare(test, names, code);
      evaluation
          .conditions()
          .of(test)
          .ifPresent(when -> code.declare(boolean.class, used(test, names), "$L", when));
    }
  }

  /** Returns the variable that says whether a test's lane was checked, and so may be read. */
  private String used(LaneTest test, Identifiers names) {
    return names.of(stems.get(test) + "Used");
  }

  private List<CodeBlock> declare(LaneTest test, Identifiers names, Statements code) {
    List<CodeBlock> variables = new ArrayList<>();
    for (Parameter parameter : own(test)) {
      int side = variables.size();
      CodeBlock value =
          switch (test.kind()) {
            case INTERVAL -> end(first(test), side);
            case IN -> {
              CodeBlock set = CodeBlock.of("$T.set($L)", Lanes.class, unchanging(first(test)));
              yield evaluation
                  .conditions()
                  .of(test)
                  .map(when -> CodeBlock.of("$L ? $L : null", when, set))
                  .orElse(set);
            }
            case MATCHES, LOOKUP -> Snippets.of(first(test).values().get(side));
          };
      CodeBlock variable = code.declare(parameter.type, names.of(parameter.role), "$L", value);
      // Only an interval has further arguments, which it intersects.
      for (int slot : test.arguments().subList(1, test.arguments().size())) {
        CodeBlock other = end(evaluation.predicates().get(slot), side);
        code.add("$1L = $2T.$3L($1L, $4L)", variable, Math.class, side == 0 ? "max" : "min", other);
      }
      variables.add(variable);
    }
    return variables;
  }

  /** Returns the array of an {@code in}, safe from the terminal's own outputs and callback. */
  private CodeBlock unchanging(Argument in) {
    CodeBlock values = Snippets.of(in.values().get(0));
    if (evaluation.terminal().parameters().contains(Terminal.Takes.ACTION)) {
      return CodeBlock.of("$L.clone()", values);
    }
    if (in.lane().type() != LaneType.DOUBLE) {
      for (String output : evaluation.longOutputs()) {
        values = CodeBlock.of("$T.apart($L, $L)", Lanes.class, values, output);
      }
    }
    return values;
  }

  /** Returns the call that applies a test to some candidates. */
  CodeBlock call(LaneTest test, String row, CodeBlock candidates, Identifiers names) {
    CodeBlock call =
        CodeBlock.of(
            "$T.$L($L, $L,$W$L,$W$L)",
            Lanes.class,
            test.kind() == LaneTest.Kind.INTERVAL ? "between" : first(test).method(),
            names.existing(first(test).lane().name() + "Opened").orElse(first(test).lane().name()),
            row,
            candidates,
            own(test).stream().map(p -> names.of(p.role)).collect(Collectors.joining(", ")));
    return evaluation.conditions().of(test).isEmpty()
        ? call
        : CodeBlock.of("$L ? $L : 0L", used(test, names), call);
  }

  /** Returns the lower (0) or upper (1) end of an interval. */
  private static CodeBlock end(Argument argument, int side) {
    List<Code> values = argument.values();
    CodeBlock value = Snippets.of(values.get(side % values.size()));
    boolean closed = argument.method().equals("between") || argument.method().equals("eq");
    // Doubles always go through a call, or Math.max of a float and a long would work in floats.
    if (closed && argument.lane().type() != LaneType.DOUBLE) {
      return value;
    }
    return CodeBlock.of(
        "$T.$L.$L$L($L)",
        Comparison.class,
        closed ? "EQ" : argument.method().toUpperCase(Locale.ROOT),
        side == 0 ? "min" : "max",
        argument.lane().type() == LaneType.DOUBLE ? "Double" : "",
        value);
  }

  private List<Parameter> own(LaneTest test) {
    Lane lane = first(test).lane();
    String stem = stems.get(test);
    boolean doubles = lane.type() == LaneType.DOUBLE;
    Class<?> number = doubles ? double.class : long.class;
    return switch (test.kind()) {
      case INTERVAL ->
          List.of(new Parameter(number, stem + "Min"), new Parameter(number, stem + "Max"));
      case MATCHES ->
          List.of(new Parameter(number, stem + "Pattern"), new Parameter(number, stem + "Care"));
      case IN -> List.of(new Parameter(number.arrayType(), stem + "Set"));
      case LOOKUP -> List.of(new Parameter(Plane.class, stem + "Allowed"));
    };
  }

  private Argument first(LaneTest test) {
    return evaluation.predicates().get(test.arguments().get(0));
  }
}
