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
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Lanes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Carries the lanes of a plan, and the arguments of its predicates, from the kernel to its loops.
 */
final class Predicates {
  private record Parameter(Class<?> type, String role) {}

  private final Evaluation evaluation;
  private final List<Expr> leaves;

  /** The lanes that predicates or the terminal read. */
  final List<Lane> lanes;

  Predicates(Evaluation evaluation) {
    this.evaluation = evaluation;
    leaves = evaluation.plan().leaves(Op.PREDICATE);
    lanes =
        Stream.concat(
                leaves.stream().map(leaf -> first(leaf.test()).lane()), evaluation.lanes().stream())
            .distinct()
            .toList();
  }

  /** Returns the parameters that every method of the walk takes. */
  List<ParameterSpec> parameters(Identifiers names) {
    List<ParameterSpec> parameters = new ArrayList<>();
    for (Lane lane : lanes) {
      Class<?> type =
          switch (lane.type()) {
            case INT -> IntLane.class;
            case LONG -> LongLane.class;
            case DOUBLE -> DoubleLane.class;
          };
      parameters.add(ParameterSpec.builder(type, lane.name()).build());
    }
    for (LaneTest test : tests()) {
      own(test)
          .forEach(p -> parameters.add(ParameterSpec.builder(p.type, names.of(p.role)).build()));
    }
    return parameters;
  }

  /** Declares whatever the {@link #parameters} need in the kernel, and returns the arguments. */
  List<CodeBlock> arguments(Identifiers names, CodeBlock.Builder code) {
    List<CodeBlock> arguments =
        new ArrayList<>(lanes.stream().map(lane -> Snippets.name(lane.name())).toList());
    for (LaneTest test : tests()) {
      List<Parameter> parameters = own(test);
      for (int i = 0; i < parameters.size(); i++) {
        CodeBlock value =
            Snippets.of(first(test).values().get(test.kind() == LaneTest.Kind.MATCHES ? i : 0));
        if (test.kind() == LaneTest.Kind.INTERVAL || test.kind() == LaneTest.Kind.IN) {
          String name = names.of(parameters.get(i).role);
          CodeBlock initial =
              test.kind() == LaneTest.Kind.IN
                  ? CodeBlock.of("$T.set($L)", Lanes.class, value)
                  : end(test, i);
          code.addStatement("$T $L = $L", parameters.get(i).type, name, initial);
          value = Snippets.name(name);
        }
        arguments.add(value);
      }
    }
    return arguments;
  }

  /** Returns the call that applies a test to some candidates. */
  CodeBlock call(LaneTest test, String row, CodeBlock candidates, Identifiers names) {
    return CodeBlock.of(
        "$T.$L($L, $L,$W$L,$W$L)",
        Lanes.class,
        test.kind() == LaneTest.Kind.INTERVAL ? "between" : first(test).method(),
        first(test).lane().name(),
        row,
        candidates,
        own(test).stream().map(p -> names.of(p.role)).collect(Collectors.joining(", ")));
  }

  /** Returns the lower (0) or upper (1) end of the intersection of a test's intervals. */
  private CodeBlock end(LaneTest test, int side) {
    return test.arguments().stream()
        .map(evaluation.predicates()::get)
        .map(argument -> end(argument, side))
        .reduce(
            (a, b) -> CodeBlock.of("$T.$L($L,$W$L)", Math.class, side == 0 ? "max" : "min", a, b))
        .orElseThrow();
  }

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
    List<LaneTest> rivals = tests().stream().filter(other -> other.lane() == test.lane()).toList();
    String stem =
        rivals.size() == 1 ? lane.name() : lane.name() + "Test" + (rivals.indexOf(test) + 1);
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

  private List<LaneTest> tests() {
    return leaves.stream().map(Expr::test).distinct().toList();
  }

  private Argument first(LaneTest test) {
    return evaluation.predicates().get(test.arguments().get(0));
  }
}
