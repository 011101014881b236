package dev.maskfuse.processor.source;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.lower.Job;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Condition;
import dev.maskfuse.processor.model.Conditions;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Writes what comes before a terminal's walk: the opening of its operands, and the checks. */
final class Operands {
  private static final Value NO_LENGTH = Members.field(Checks.class, "NO_LENGTH");

  private final Evaluation evaluation;
  private final Plan walked;
  private final Identifiers names;
  private final Statements code;
  private final Conditions conditions;
  private Value length = Members.field(Plane.class, "MAX_LENGTH");

  Operands(Evaluation evaluation, Plan walked, Identifiers names, Statements code) {
    this.walked = walked;
    this.evaluation = evaluation;
    this.names = names;
    this.code = code;
    conditions = evaluation.conditions();
  }

  /** Returns the variables that {@link #check} always refuses first, if they are null. */
  static Set<String> alwaysOpened(Evaluation evaluation) {
    return evaluation.checked(Op.PLANE).stream()
        .filter(evaluation::givesLength)
        .map(plane -> evaluation.sourceOf(plane).variable())
        .collect(Collectors.toSet());
  }

  /** Checks the operands, the ranges and the terminal's arguments, and opens the operands. */
  void check() {
    List<Expr> planes = evaluation.checked(Op.PLANE);
    planes.stream()
        .filter(plane -> evaluation.sourceOf(plane).kind().hasLength())
        .forEach(this::open);
    Optional<Value> perhapsUnknown = checkLengths(planes);
    for (Expr leaf : evaluation.checked(Op.RANGE)) {
      Evaluation.Range range = evaluation.ranges().get(leaf.slot());
      Value check =
          Members.call(Checks.class, "range", named(range.lo()), named(range.hi()), length);
      when(conditions.of(leaf), () -> code.run(check));
    }
    when(conditions.needsLength(), () -> check("requireLength", perhapsUnknown.orElse(NO_LENGTH)));
    checkArguments();
    walked.leaves(Op.PLANE).stream()
        .filter(plane -> !evaluation.sourceOf(plane).kind().hasLength())
        .forEach(this::open);
  }

  private void check(String method, Object... arguments) {
    code.run(Members.call(Checks.class, method, arguments));
  }

  /** Returns the length as far as it is known, unless an operand is sure to give it. */
  private Optional<Value> checkLengths(List<Expr> planes) {
    Expr sure = planes.stream().filter(evaluation::givesLength).findFirst().orElse(null);
    boolean facets = evaluation.terminal() == Terminal.COUNT_EACH;
    if (sure == null && evaluation.sources().isEmpty() && !facets) {
      return Optional.empty();
    }
    String first = sure == null ? "" : evaluation.sourceOf(sure).variable();
    Value known =
        sure == null
            ? code.declare(names.local(long.class, "known"), NO_LENGTH)
            : code.declare(
                names.local(long.class, "length"), input(sure.slot()).operand().call("length"));
    BiConsumer<Value, String> compare =
        (operand, name) -> {
          if (sure == null) {
            code.assign(known, Members.call(Checks.class, "length", known, operand, name));
          } else {
            check(
                "sameLength",
                known,
                first,
                operand.type().isArray() ? operand : operand.call("length"),
                name);
          }
        };
    Set<List<?>> compared = new HashSet<>(Set.of(List.of(first, Condition.ALWAYS)));
    for (Expr plane : planes) {
      Evaluation.Source source = evaluation.sourceOf(plane);
      if (source.kind() != Evaluation.Kind.FLAG
          && compared.add(List.of(source.variable(), conditions.of(plane)))) {
        Value operand =
            source.kind().hasLength() ? input(plane.slot()).operand() : variable(source);
        when(conditions.of(plane), () -> compare.accept(operand, source.variable()));
      }
    }
    if (facets) {
      compare.accept(arguments().get(0), arguments().get(0).name());
    }
    length =
        sure != null
            ? known
            : code.declare(
                names.local(long.class, "length"),
                Members.call(Checks.class, "lengthOrMax", known));
    return sure == null ? Optional.of(known) : Optional.empty();
  }

  private void checkArguments() {
    if (evaluation.terminal() == Terminal.LAST_ROWS_INTO) {
      check("row", named(evaluation.numbers().get(0)), length);
    }
    if (evaluation.terminal().collects()) {
      return;
    }
    List<List<?>> named =
        arguments().stream().<List<?>>map(each -> List.of(each, each.name())).toList();
    switch (evaluation.terminal()) {
      case KEEP_INTO -> check("words", named, length);
      case ROWS_INTO, OFFSETS_INTO -> {
        check("row", named(evaluation.numbers().get(0)), length);
        code.run(UserCode.requireNonNull(evaluation.arguments().get(0)));
      }
      case FOR_EACH_ROW, FOR_EACH_RUN ->
          code.run(UserCode.requireNonNull(evaluation.arguments().get(0)));
      case COUNT_EACH -> check("counts", named);
      default -> {}
    }
  }

  private void open(Expr plane) {
    code.declare(rows(evaluation.sourceOf(plane)), opened(plane));
  }

  /** Returns a checked operand that the walk does not descend too. */
  Value forSieve(Expr plane) {
    Evaluation.Source source = evaluation.sourceOf(plane);
    return source.kind().hasLength() && !walked.rows().postOrder().contains(plane)
        ? rows(source)
        : opened(plane);
  }

  /** An operand that does not take part stands as no rows. */
  Value opened(Expr plane) {
    Evaluation.Source source = evaluation.sourceOf(plane);
    Value variable = variable(source);
    Value opened =
        switch (source.kind()) {
          case VALUES -> Members.call(Operand.class, "of", variable, source.variable());
          case VALIDITY -> Members.call(Operand.class, "validity", variable, source.variable());
          case ANY_OF -> Members.call(Operand.class, "anyOf", variable, length);
          case ALL_OF -> Members.call(Operand.class, "allOf", variable, length);
          case AT_LEAST_OF ->
              Members.call(
                  Operand.class,
                  "atLeastOf",
                  UserCode.of(int.class, source.k().orElseThrow()),
                  variable,
                  length);
          case FLAG -> Members.call(Operand.class, "uniform", variable);
        };
    Value none = Members.call(Operand.class, "uniform", Value.of(false));
    return UserCode.choose(conditions.of(plane), opened, none);
  }

  /** Where the variable may be of several types, javac chooses among overloads that are alike. */
  private static Value variable(Evaluation.Source source) {
    Class<?> type =
        switch (source.kind()) {
          case VALUES, VALIDITY -> BoolLane.class;
          case ANY_OF, ALL_OF, AT_LEAST_OF -> Plane[].class;
          case FLAG -> boolean.class;
        };
    return new Value.Local(type, source.variable());
  }

  private void when(Condition condition, Runnable body) {
    if (condition.variable().isPresent()) {
      code.when(UserCode.of(boolean.class, condition.code()), body);
    } else if (condition.value()) {
      body.run();
    }
  }

  private static List<?> named(Code number) {
    return List.of(UserCode.of(long.class, number), number.text());
  }

  private Value.Local rows(Evaluation.Source source) {
    return names.local(Operand.class, source.name() + "Rows");
  }

  private Job.Input input(int slot) {
    Evaluation.Source source = evaluation.planes().get(slot);
    return new Job.Input(source.name(), rows(source));
  }

  Job.Range range(int slot) {
    Evaluation.Range range = evaluation.ranges().get(slot);
    return new Job.Range(UserCode.of(long.class, range.lo()), UserCode.of(long.class, range.hi()));
  }

  private List<Value.Local> arguments() {
    List<Class<?>> types =
        Job.argumentTypes(
            evaluation.terminal(),
            evaluation.lanes().stream().anyMatch(lane -> lane.type() == LaneType.DOUBLE));
    return IntStream.range(0, types.size())
        .mapToObj(i -> new Value.Local(types.get(i), evaluation.arguments().get(i)))
        .toList();
  }

  /** Returns the number of rows, once the operands have been checked. */
  Value length() {
    return length;
  }

  /** Returns the job likewise. A collector takes the place of the terminal's own arguments. */
  Job job(Optional<Value.Local> sieve, Optional<Value.Local> collector) {
    return new Job(
        evaluation.terminal(),
        walked,
        this::input,
        this::range,
        sieve,
        collector.isPresent()
            ? List.of()
            : evaluation.lanes().stream().map(SieveWriter::variable).toList(),
        collector.map(List::of).orElseGet(this::arguments),
        evaluation.numbers().stream()
            .map(number -> UserCode.of(long.class, number))
            .findFirst()
            .orElse(Value.none()),
        length);
  }
}
