package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Argument;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.type.TypeMirror;

/** Reads the predicates on lanes of numbers. */
final class PredicateParser {
  /** Up to this many listed values in a program become comparisons, which need no array. */
  private static final int MAX_LISTED = 16;

  private final Program program;
  private int listed;

  PredicateParser(Program program) {
    this.program = program;
  }

  Value parse(Call call) {
    Lane lane = lane(call, 0).orElse(null);
    if (lane == null) {
      return Value.INVALID;
    }
    String method = call.name();
    if (method.equals("lookup") || (method.equals("in") && !call.spread())) {
      return program
          .masks
          .variable(call, 1, lane.name() + "Values")
          .map(set -> withSet(lane, method, set))
          .orElse(Value.INVALID);
    }
    List<Code> values = new ArrayList<>();
    for (int i = 1; i < call.arguments().size(); i++) {
      values.add(program.masks.number(call, i, lane.name() + "Limit"));
    }
    Slots slots = program.slots;
    return new Value.Rows(
        switch (method) {
          case "in" -> listed(lane, call.parameter(1), values);
          case "ne" -> Expr.of(Op.NOT, slots.predicate(new Argument(lane, "eq", values)));
          default -> slots.predicate(new Argument(lane, method, values));
        });
  }

  Optional<Lane> lane(Call call, int argument) {
    Typing typing = program.typing;
    TypeMirror type = typing.typeOf(call.arguments().get(argument));
    boolean ints = typing.is(type, IntLane.class);
    boolean longs = typing.is(type, LongLane.class);
    if (!ints && !longs && !typing.is(type, DoubleLane.class)) {
      program.errors.report(
          call.trees().get(argument), Problem.EXPRESSION, "an IntLane, a LongLane or a DoubleLane");
      return Optional.empty();
    }
    LaneType kind = ints ? LaneType.INT : longs ? LaneType.LONG : LaneType.DOUBLE;
    return program.masks.variable(call, argument, "lane").map(lane -> new Lane(lane.name(), kind));
  }

  private Value withSet(Lane lane, String method, Value.Java set) {
    program.steps.requireNonNull(set.name());
    String variable = method.equals("in") ? program.arrays.capture(set) : set.name();
    return new Value.Rows(
        program.slots.predicate(new Argument(lane, method, List.of(Code.of(variable)))));
  }

  private Expr listed(Lane lane, TypeMirror type, List<Code> values) {
    Slots slots = program.slots;
    if (listed + values.size() > MAX_LISTED && !values.isEmpty()) {
      String name = program.steps.fresh(lane.name() + "Values");
      program.steps.add(new Step.Values(type, name, values));
      return slots.predicate(new Argument(lane, "in", List.of(Code.of(name))));
    }
    listed += values.size();
    List<Expr> equalities =
        values.stream()
            .map(
                value ->
                    slots.predicate(new Argument(lane, "eq", List.of(value))).children().get(0))
            .toList();
    return Expr.of(Op.NULLABLE, Expr.of(Op.OR, equalities), slots.validity(lane.name()));
  }
}
