package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.LaneVariable;
import dev.maskfuse.processor.model.PredicateCall;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntegerLane;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads the predicates on lanes of numbers and strings. */
final class PredicateParser {
  /** Up to this many listed values in a program become comparisons, which need no array. */
  private static final int MAX_LISTED = 16;

  private final Program program;
  private int listed;

  PredicateParser(Program program) {
    this.program = program;
  }

  Value parse(Call call) {
    LaneVariable lane = lane(call, 0).orElse(null);
    if (lane == null) {
      return Value.INVALID;
    }
    String method = call.name();
    boolean withLane = call.arguments().size() > 1 && isLane(call.parameter(1));
    List<Code> values =
        (withLane ? lane(call, 1).map(other -> List.of(Code.of(other.name()))) : values(call, lane))
            .orElse(null);
    if (values == null) {
      return Value.INVALID;
    }
    if (call.spread()) {
      return new Value.Rows(listed(lane, call, values));
    }
    boolean negated = method.equals("ne");
    Expr test =
        program.slots.predicate(new PredicateCall(lane, negated ? "eq" : method, values, withLane));
    return new Value.Rows(negated ? Expr.of(Op.NOT, test) : test);
  }

  private boolean isLane(TypeMirror parameter) {
    return TypeParts.is(parameter, IntegerLane.class) || TypeParts.is(parameter, DoubleLane.class);
  }

  Optional<LaneVariable> lane(Call call, int argument) {
    Typing typing = program.typing;
    TypeMirror type = typing.typeOf(call.arguments().get(argument));
    LaneType kind =
        Stream.of(LaneType.values())
            .filter(each -> typing.is(type, each.type))
            .findAny()
            .orElse(null);
    if (kind == null) {
      program.errors.report(
          call.trees().get(argument),
          Problem.EXPRESSION,
          "an IntLane, a LongLane, a DoubleLane or a StringLane");
      return Optional.empty();
    }
    return program
        .masks
        .variable(call, argument, "lane")
        .map(lane -> new LaneVariable(lane.name(), kind));
  }

  /** Returns the arguments after the lane. Evaluates all before it checks any, as a call does. */
  private Optional<List<Code>> values(Call call, LaneVariable lane) {
    List<Value.Java> values =
        IntStream.range(1, call.arguments().size())
            .mapToObj(i -> value(call, i, lane))
            .flatMap(Optional::stream)
            .toList();
    return values.size() < call.arguments().size() - 1
        ? Optional.empty()
        : Optional.of(values.stream().map(value -> checked(value, lane)).toList());
  }

  private Optional<Value.Java> value(Call call, int argument, LaneVariable lane) {
    TypeMirror type = call.parameter(argument);
    if (type.getKind().isPrimitive()) {
      return Optional.of(program.masks.number(call, argument, lane.name() + "Limit"));
    }
    if (call.arguments().get(argument) instanceof Value.Java constant
        && constant.form() == Value.Form.CONSTANT
        && TypeParts.is(constant.type(), String.class)) {
      return Optional.of(constant);
    }
    String role =
        TypeParts.is(type, String.class)
            ? "Text"
            : call.name().equals("matches") ? "Predicate" : "Values";
    return program.masks.variable(call, argument, lane.name() + role);
  }

  private Code checked(Value.Java value, LaneVariable lane) {
    TypeKind kind = value.type().getKind();
    if (kind.isPrimitive() || value.form() == Value.Form.CONSTANT) {
      return value.code();
    }
    program.steps.requireNonNull(value.name());
    if (kind != TypeKind.ARRAY) {
      return value.code();
    }
    if (lane.type() == LaneType.STRING) {
      program.steps.add(new Step.NonNullElements(value.name()));
    }
    return Code.of(program.arrays.capture(value));
  }

  private Expr listed(LaneVariable lane, Call call, List<Code> values) {
    Slots slots = program.slots;
    if (listed + values.size() > MAX_LISTED && !values.isEmpty()) {
      String name = program.steps.fresh(lane.name() + "Values");
      program.steps.add(new Step.Values(call.parameter(1), name, values));
      return slots.predicate(new PredicateCall(lane, "in", List.of(Code.of(name))));
    }
    listed += values.size();
    List<Expr> equalities =
        values.stream()
            .map(
                value ->
                    slots
                        .predicate(new PredicateCall(lane, "eq", List.of(value)))
                        .children()
                        .get(0))
            .toList();
    return Expr.of(Op.NULLABLE, Expr.of(Op.OR, equalities), slots.validity(lane.name()));
  }
}
