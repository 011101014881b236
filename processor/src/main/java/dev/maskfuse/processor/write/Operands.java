package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Plan;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Conditions;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes what comes before a terminal's walk: the opening of its operands, and the checks. */
final class Operands {
  final Evaluation evaluation;
  final Identifiers names;
  final Statements code;
  private final Conditions conditions;
  private CodeBlock length = CodeBlock.of("$T.MAX_LENGTH", Plane.class);

  Operands(Evaluation evaluation, Identifiers names, Statements code) {
    this.evaluation = evaluation;
    this.names = names;
    this.code = code;
    conditions = evaluation.conditions();
  }

  /** Returns the variables that {@link #check} always refuses first, if they are null. */
  static Set<String> alwaysOpened(Evaluation evaluation) {
    return evaluation.checked(Op.PLANE).stream()
        .filter(plane -> evaluation.givesLength(plane))
        .map(plane -> evaluation.sourceOf(plane).variable())
        .collect(Collectors.toSet());
  }

  /** Checks the operands, the ranges and the terminal's arguments, and opens the operands. */
  void check() {
    List<Expr> planes = evaluation.checked(Op.PLANE);
    planes.stream()
        .filter(plane -> evaluation.sourceOf(plane).kind().hasLength())
        .forEach(this::open);
    Optional<CodeBlock> perhapsUnknown = checkLengths(planes);
    for (Expr leaf : evaluation.checked(Op.RANGE)) {
      Evaluation.Range range = evaluation.ranges().get(leaf.slot());
      code.addIf(
          conditions.of(leaf),
          CodeBlock.of(
              "$T.range($L, $S,$W$L, $S,$W$L)",
              Checks.class,
              lo(leaf),
              range.lo().text(),
              hi(leaf),
              range.hi().text(),
              length));
    }
    if (!conditions.needsLength().equals(Conditions.NEVER)) {
      code.addIf(
          Optional.of(conditions.needsLength()).filter(when -> !when.equals(Conditions.ALWAYS)),
          CodeBlock.of(
              "$T.requireLength($L)",
              Checks.class,
              perhapsUnknown.orElse(CodeBlock.of("$T.NO_LENGTH", Checks.class))));
    }
    checkArguments();
    evaluation.plan().leaves(Op.PLANE).stream()
        .filter(plane -> !evaluation.sourceOf(plane).kind().hasLength())
        .forEach(this::open);
  }

  /** Returns the length as far as it is known, unless an operand is sure to give it. */
  private Optional<CodeBlock> checkLengths(List<Expr> planes) {
    Expr sure = planes.stream().filter(evaluation::givesLength).findFirst().orElse(null);
    boolean facets = evaluation.terminal() == Terminal.COUNT_EACH;
    if (sure == null && evaluation.sources().isEmpty() && !facets) {
      return Optional.empty();
    }
    String first = sure == null ? "" : evaluation.sourceOf(sure).variable();
    CodeBlock known =
        sure == null
            ? code.declare(long.class, names.of("known"), "$T.NO_LENGTH", Checks.class)
            : code.declare(
                long.class, names.of("length"), "$L.length()", of(evaluation.sourceOf(sure)));
    BiFunction<String, String, CodeBlock> check =
        (operand, name) ->
            sure == null
                ? CodeBlock.of(
                    "$1L = $2T.length($1L, $3L, $4S)", known, Checks.class, operand, name)
                : CodeBlock.of(
                    "$T.sameLength($L, $S, $L, $S)", Checks.class, known, first, operand, name);
    Set<List<?>> compared = new HashSet<>(Set.of(List.of(first, Optional.empty())));
    for (Expr plane : planes) {
      Evaluation.Source source = evaluation.sourceOf(plane);
      String variable = source.variable();
      if (source.kind() != Evaluation.Kind.FLAG
          && compared.add(List.of(variable, conditions.of(plane)))) {
        String opened = sure == null ? of(source) : of(source) + ".length()";
        code.addIf(
            conditions.of(plane),
            check.apply(source.kind().hasLength() ? opened : variable, variable));
      }
    }
    if (facets) {
      String variable = evaluation.arguments().get(0);
      code.add("$L", check.apply(variable, variable));
    }
    length =
        sure != null
            ? known
            : code.declare(
                long.class, names.of("length"), "$T.lengthOrMax($L)", Checks.class, known);
    return sure == null ? Optional.of(known) : Optional.empty();
  }

  private void checkArguments() {
    List<String> arguments = evaluation.arguments();
    switch (evaluation.terminal()) {
      case KEEP_INTO ->
          code.add("$1T.words($2L, $2S, $3L)", Checks.class, arguments.get(0), length);
      case ROWS_INTO, OFFSETS_INTO -> {
        Code from = evaluation.numbers().get(0);
        code.add("$T.row($L, $S, $L)", Checks.class, Snippets.of(from), from.text(), length);
        code.requireNonNull(arguments.get(0));
      }
      case FOR_EACH_ROW, FOR_EACH_RUN -> code.requireNonNull(arguments.get(0));
      case COUNT_EACH ->
          code.add(
              "$1T.counts($2L, $2S, $3L, $3S)", Checks.class, arguments.get(0), arguments.get(1));
      default -> {}
    }
  }

  /** An operand that does not take part stands as no rows. */
  private void open(Expr plane) {
    Evaluation.Source source = evaluation.sourceOf(plane);
    String variable = source.variable();
    CodeBlock opened =
        switch (source.kind()) {
          case VALUES -> CodeBlock.of("$1T.of($2L, $2S)", Operand.class, variable);
          case VALIDITY -> CodeBlock.of("$1T.validity($2L, $2S)", Operand.class, variable);
          case ANY_OF -> CodeBlock.of("$T.anyOf($L, $L)", Operand.class, variable, length);
          case ALL_OF -> CodeBlock.of("$T.allOf($L, $L)", Operand.class, variable, length);
          case FLAG -> CodeBlock.of("$T.uniform($L)", Operand.class, variable);
        };
    CodeBlock chosen =
        conditions
            .of(plane)
            .map(when -> CodeBlock.of("$L ? $L :$W$T.uniform(false)", when, opened, Operand.class))
            .orElse(opened);
    code.declare(Operand.class, of(source), "$L", chosen);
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
