package dev.maskfuse.processor.parse;

import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Leaves;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.PredicateCall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** Numbers the operands of a program, and makes the leaves that stand for them. */
final class Slots {
  /** Distinct keys in order of appearance. */
  static final class Table<K> {
    final List<K> keys = new ArrayList<>();
    private final Map<K, Integer> slots = new HashMap<>();

    private int slot(K key) {
      if (slots.putIfAbsent(key, keys.size()) == null) {
        keys.add(key);
      }
      return Objects.requireNonNull(slots.get(key));
    }
  }

  final Table<Evaluation.Source> planes = new Table<>();
  final Table<Evaluation.Range> ranges = new Table<>();
  final Table<PredicateCall> predicates = new Table<>();
  private final Map<String, String> sourceNames = new HashMap<>();
  private final Leaves leaves = new Leaves();
  private final Steps steps;

  Slots(Steps steps) {
    this.steps = steps;
  }

  Evaluation.Source source(Expr plane) {
    return planes.keys.get(plane.slot());
  }

  Expr plane(String variable) {
    steps.requireNonNull(variable);
    return leaf(variable, Evaluation.Kind.VALUES, "");
  }

  Expr validity(String lane) {
    steps.requireNonNull(lane);
    return leaf(lane, Evaluation.Kind.VALIDITY, "Valid");
  }

  Expr boolLane(String variable) {
    return Expr.of(Op.NULLABLE, plane(variable), validity(variable));
  }

  /** Returns the one leaf for the OR or the AND of an array of planes. */
  Expr junction(Op op, String planes) {
    return op == Op.OR
        ? leaf(planes, Evaluation.Kind.ANY_OF, "Any")
        : leaf(planes, Evaluation.Kind.ALL_OF, "All");
  }

  /** Returns the one leaf for the rows that are in at least k of an array of planes. */
  Expr quorum(Code k, String planes) {
    return leaves.get(
        Op.PLANE,
        this.planes.slot(
            new Evaluation.Source(
                planes,
                Evaluation.Kind.AT_LEAST_OF,
                steps.fresh(planes + "Enough"),
                Optional.of(k))));
  }

  Expr flag(String variable) {
    return leaf(variable, Evaluation.Kind.FLAG, "");
  }

  private Expr leaf(String variable, Evaluation.Kind kind, String suffix) {
    String name =
        suffix.isEmpty()
            ? variable
            : sourceNames.computeIfAbsent(
                variable + " " + suffix, key -> steps.fresh(variable + suffix));
    return leaves.get(
        Op.PLANE, planes.slot(new Evaluation.Source(variable, kind, name, Optional.empty())));
  }

  Expr range(Code lo, Code hi) {
    return leaves.get(Op.RANGE, ranges.slot(new Evaluation.Range(lo, hi)));
  }

  /** Returns a NULLABLE node of the test and the validity of its lanes. */
  Expr predicate(PredicateCall call) {
    Expr valid = validity(call.lane().name());
    LaneTest test = new LaneTest(valid.slot(), call.kind(), List.of(predicates.slot(call)));
    return leaves.nullable(
        test,
        call.withLane() ? Expr.of(Op.AND, valid, validity(call.values().get(0).text())) : valid);
  }

  /** Returns the variables and constants that a leaf reads. */
  List<String> variables(Expr leaf) {
    return switch (leaf.op()) {
      case PLANE ->
          Stream.concat(
                  Stream.of(source(leaf).variable()), source(leaf).k().map(Code::text).stream())
              .toList();
      case RANGE ->
          List.of(
              ranges.keys.get(leaf.slot()).lo().text(), ranges.keys.get(leaf.slot()).hi().text());
      case PREDICATE ->
          predicates.keys.get(leaf.test().arguments().get(0)).values().stream()
              .map(Code::text)
              .toList();
      default -> List.of();
    };
  }
}
