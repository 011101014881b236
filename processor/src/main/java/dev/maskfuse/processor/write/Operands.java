package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what comes before a terminal: the program's scalar work, and the opening and checks. */
final class Operands {
  final Evaluation evaluation;
  final Identifiers names;
  final Statements code;

  /** By parameter, the array that holds a collection's planes. */
  private final Map<String, String> copies = new HashMap<>();

  private CodeBlock length = CodeBlock.of("$T.MAX_LENGTH", Plane.class);

  Operands(Evaluation evaluation, Identifiers names, Statements code) {
    this.evaluation = evaluation;
    this.names = names;
    this.code = code;
  }

  /** Opening an operand checks it for null, which is soon enough if nothing can fail in between. */
  void takeSteps(List<Step> steps) {
    Set<String> opened =
        singles().stream().map(Evaluation.Source::variable).collect(Collectors.toSet());
    int lastLocal = steps.size() - 1;
    while (lastLocal >= 0 && !(steps.get(lastLocal) instanceof Step.Local)) {
      lastLocal--;
    }
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step instanceof Step.Local local) {
        TypeName type = Snippets.type(local.type().replace("final ", ""));
        boolean isFinal = local.type().startsWith("final ");
        code.add(new Statement.Declare(isFinal, type, local.name(), Snippets.of(local.value())));
      } else if (step instanceof Step.Values array) {
        List<CodeBlock> values = array.values().stream().map(Snippets::of).toList();
        code.declareArray(Snippets.type(array.elementType()), array.name(), values);
      } else if (step instanceof Step.Planes planes) {
        takePlanes(planes);
      } else if (step instanceof Step.NonNull operand
          && (i < lastLocal || !opened.contains(operand.name()))) {
        requireNonNull(operand.name());
      }
    }
  }

  private void takePlanes(Step.Planes planes) {
    String name = planes.name();
    if (planes.isCollection()) {
      requireNonNull(name);
      copies.put(name, names.fresh(name + "Array"));
      code.declare(Plane[].class, array(name), "$L.toArray(new $T[0])", name, Plane.class);
    }
    code.add("$T.nonNull($L, $S)", Checks.class, array(name), name);
  }

  private void requireNonNull(String variable) {
    code.add("$1T.requireNonNull($2L, $2S)", Objects.class, variable);
  }

  /** Checks the operands, the ranges and the terminal's arguments, and opens the operands. */
  void check() {
    Optional<CodeBlock> perhapsUnknown = checkLengths();
    for (Expr leaf : evaluation.checked(Op.RANGE)) {
      Evaluation.Range range = evaluation.ranges().get(leaf.slot());
      code.add(
          "$T.range($L, $S,$W$L, $S,$W$L)",
          Checks.class,
          lo(leaf),
          range.lo().text(),
          hi(leaf),
          range.hi().text(),
          length);
    }
    if (perhapsUnknown.isPresent() && evaluation.needsLength()) {
      code.add("$T.requireLength($L)", Checks.class, perhapsUnknown.get());
    }
    checkArguments();
    for (Expr plane : evaluation.plan().leaves(Op.PLANE)) {
      Evaluation.Source source = evaluation.sourceOf(plane);
      if (source.kind().isJunction()) {
        open(source, CodeBlock.of("$L, $L", array(source.variable()), length));
      }
    }
  }

  /** Returns the length as the arrays give it, if nothing else does: they may all be empty. */
  private Optional<CodeBlock> checkLengths() {
    List<Evaluation.Source> singles = singles();
    singles.forEach(source -> open(source, CodeBlock.of("$1L, $1S", source.variable())));
    List<String> arrays = evaluation.planeArrays();
    if (singles.isEmpty()) {
      return arrays.isEmpty() ? Optional.empty() : Optional.of(lengthOfArrays(arrays));
    }
    length = code.declare(long.class, names.of("length"), "$L.length()", of(singles.get(0)));
    String first = singles.get(0).variable();
    Set<String> compared = new HashSet<>(Set.of(first));
    for (Evaluation.Source source : singles) {
      if (compared.add(source.variable())) {
        code.add(
            "$T.sameLength($L, $S, $L.length(), $S)",
            Checks.class,
            length,
            first,
            of(source),
            source.variable());
      }
    }
    arrays.forEach(planes -> code.add("$L", lengthOf(planes, length)));
    return Optional.empty();
  }

  private CodeBlock lengthOfArrays(List<String> arrays) {
    CodeBlock first = lengthOf(arrays.get(0), CodeBlock.of("$T.NO_LENGTH", Checks.class));
    CodeBlock known = code.declare(long.class, names.of("known"), "$L", first);
    arrays.stream().skip(1).forEach(planes -> code.add("$L = $L", known, lengthOf(planes, known)));
    length =
        code.declare(long.class, names.of("length"), "$T.lengthOrMax($L)", Checks.class, known);
    return known;
  }

  private CodeBlock lengthOf(String planes, CodeBlock known) {
    return CodeBlock.of("$T.length($L, $L, $S)", Checks.class, known, array(planes), planes);
  }

  private void checkArguments() {
    List<String> arguments = evaluation.arguments();
    switch (evaluation.terminal()) {
      case KEEP_INTO ->
          code.add("$1T.words($2L, $2S, $3L)", Checks.class, arguments.get(0), length);
      case ROWS_INTO, OFFSETS_INTO -> {
        Code from = evaluation.numbers().get(0);
        code.add("$T.row($L, $S, $L)", Checks.class, Snippets.of(from), from.text(), length);
        requireNonNull(arguments.get(0));
      }
      case FOR_EACH_ROW, FOR_EACH_RUN -> requireNonNull(arguments.get(0));
      case COUNT_EACH ->
          code.add(
              "$1T.counts($2L, $2S, $3L, $3S)", Checks.class, arguments.get(0), arguments.get(1));
      default -> {}
    }
  }

  private void open(Evaluation.Source source, CodeBlock arguments) {
    String factory =
        switch (source.kind()) {
          case VALUES -> "of";
          case VALIDITY -> "validity";
          case ANY_OF -> "anyOf";
          case ALL_OF -> "allOf";
        };
    code.declare(Operand.class, of(source), "$T.$L($L)", Operand.class, factory, arguments);
  }

  /** Returns the sources that are one plane or one lane, and so always have a length. */
  private List<Evaluation.Source> singles() {
    return evaluation.sources().stream().filter(source -> !source.kind().isJunction()).toList();
  }

  private String array(String parameter) {
    return copies.getOrDefault(parameter, parameter);
  }

  /** Returns the length, once it has been checked. */
  CodeBlock length() {
    return length;
  }

  /** Returns the variable that holds an opened operand. */
  String of(Evaluation.Source source) {
    return names.of(source.name() + "Rows");
  }

  CodeBlock lo(Expr range) {
    return Snippets.of(evaluation.ranges().get(range.slot()).lo());
  }

  CodeBlock hi(Expr range) {
    return Snippets.of(evaluation.ranges().get(range.slot()).hi());
  }

  /** Returns the two ends of each range that a plan still reads. */
  List<CodeBlock> ends(Plan plan) {
    return plan.leaves(Op.RANGE).stream().flatMap(r -> Stream.of(lo(r), hi(r))).toList();
  }
}
