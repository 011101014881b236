package dev.maskfuse.processor.source;

import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.LaneTest;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.LaneVariable;
import dev.maskfuse.processor.model.PredicateCall;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.ValueLane;
import dev.maskfuse.runtime.kernel.Clause;
import dev.maskfuse.runtime.kernel.Comparison;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Writes what fills a {@link Sieve} with the terms of a plan that read lanes. */
final class SieveWriter {
  /** A longer chain of calls is cut into statements. */
  private static final int MAX_CHAIN = 8;

  /** An expression for a clause, and how many variables it names. */
  private record Chain(Value clause, int length) {}

  private final Evaluation evaluation;
  private final Operands operands;
  private final Value.Local sieve;
  private final Identifiers names;
  private final Statements code;

  SieveWriter(
      Evaluation evaluation,
      Operands operands,
      Value.Local sieve,
      Identifiers names,
      Statements code) {
    this.evaluation = evaluation;
    this.operands = operands;
    this.sieve = sieve;
    this.names = names;
    this.code = code;
  }

  static Value.Local variable(LaneVariable lane) {
    return new Value.Local(lane.type().type, lane.name());
  }

  /** Takes what gives the operand of a PLANE leaf. */
  void select(Expr sifted, Function<Expr, Value> planes) {
    Set<Expr> shared = sifted.shared();
    Chain whole =
        sifted.fold(
            (node, terms) -> {
              Chain own =
                  node.isLeaf() ? new Chain(leaf(node, planes), 1) : combine(node.op(), terms);
              if (shared.contains(node)) {
                return declare(stem(node), own.clause.call("shared"));
              }
              return node.isLeaf() && !node.equals(sifted) ? declare(stem(node), own.clause) : own;
            });
    code.run(sieve.call("select", whole.clause));
  }

  private String stem(Expr node) {
    return switch (node.op()) {
      case PREDICATE -> first(node.test()).lane().name() + "Test";
      case PLANE -> evaluation.sourceOf(node).name() + "Clause";
      case RANGE -> "rangeClause";
      default -> "term";
    };
  }

  private Chain declare(String stem, Value clause) {
    return new Chain(code.declare(new Value.Local(Clause.class, names.fresh(stem)), clause), 1);
  }

  private Chain combine(Op op, List<Chain> terms) {
    Chain chain = terms.get(0);
    if (op == Op.NOT) {
      return new Chain(chain.clause.call("not"), chain.length);
    }
    for (Chain term : terms.subList(1, terms.size())) {
      chain =
          new Chain(
              chain.clause.call(op.name().toLowerCase(Locale.ROOT), term.clause),
              chain.length + term.length);
      chain = chain.length < MAX_CHAIN ? chain : declare("term", chain.clause);
    }
    return chain;
  }

  private Value leaf(Expr leaf, Function<Expr, Value> planes) {
    return switch (leaf.op()) {
      case PLANE -> sieve.call("rows", planes.apply(leaf));
      case RANGE -> sieve.call("range", operands.range(leaf.slot()).ends());
      case NONE -> sieve.call("none");
      case ALL -> sieve.call("none").call("not");
      default -> test(leaf.test());
    };
  }

  /** A test that does not take part stands as no rows. */
  private Value test(LaneTest test) {
    PredicateCall predicate = first(test);
    Value lane = variable(predicate.lane());
    Value clause =
        test.kind() == LaneTest.Kind.ONE_OF
            ? listed(test).call("oneOf", lane)
            : test.kind().isInterval()
                ? sieve.call("between", lane, end(test, "min"), end(test, "max"))
                : other(predicate, lane);
    return UserCode.choose(evaluation.conditions().of(test), clause, sieve.call("none"));
  }

  private Value other(PredicateCall predicate, Value lane) {
    Class<?> element = element(predicate);
    boolean strings = element == String.class;
    Function<Class<?>, List<Value>> values =
        type -> predicate.values().stream().map(value -> UserCode.of(type, value)).toList();
    return switch (predicate.method()) {
      case "in" -> sieve.call("in", lane, values.apply(element.arrayType()));
      case "lookup" -> sieve.call("lookup", lane, values.apply(Plane.class));
      case "matches" ->
          sieve.call("matches", lane, values.apply(strings ? Predicate.class : element));
      case "between", "startsWith" -> sieve.call(predicate.method(), lane, values.apply(element));
      default ->
          sieve.call(
              "compare",
              lane,
              comparison(predicate),
              values.apply(strings ? element : ValueLane.class));
    };
  }

  /** Returns the sieve, with the values of some equalities listed. */
  private Value listed(LaneTest test) {
    Class<?> element = element(first(test));
    String method = element == long.class ? "integer" : element == double.class ? "real" : "string";
    Value list = sieve;
    for (int i = 0; i < test.arguments().size(); i++) {
      if (i > 0 && i % MAX_CHAIN == 0) {
        code.run(list);
        list = sieve;
      }
      PredicateCall equality = evaluation.predicates().get(test.arguments().get(i));
      list = list.call(method, UserCode.of(element, equality.values().get(0)));
    }
    return list;
  }

  /** Returns the {@code min} or the {@code max} of the intersection of a test's intervals. */
  private Value end(LaneTest test, String side) {
    List<Value> ends =
        test.arguments().stream()
            .map(slot -> end(evaluation.predicates().get(slot), side))
            .toList();
    if (ends.size() == 1) {
      return ends.get(0);
    }
    String name = names.fresh(first(test).lane().name() + Identifiers.capitalised(side));
    Value end = code.declare(new Value.Local(element(first(test)), name), ends.get(0));
    for (Value other : ends.subList(1, ends.size())) {
      code.assign(end, Members.call(Math.class, side.equals("min") ? "max" : "min", end, other));
    }
    return end;
  }

  private static Value end(PredicateCall predicate, String side) {
    List<Code> values = predicate.values();
    Class<?> number = element(predicate);
    Value value = UserCode.of(number, values.get(side.equals("min") ? 0 : values.size() - 1));
    return predicate.method().equals("between") || predicate.method().equals("eq")
        ? value
        : comparison(predicate).call(number == long.class ? side : side + "Double", value);
  }

  private static Value comparison(PredicateCall predicate) {
    return Members.field(Comparison.class, predicate.method().toUpperCase(Locale.ROOT));
  }

  /** Returns the type of the values with which a test compares its lane. */
  private static Class<?> element(PredicateCall predicate) {
    return switch (predicate.lane().type()) {
      case INT, LONG -> long.class;
      case DOUBLE -> double.class;
      case STRING -> String.class;
    };
  }

  private PredicateCall first(LaneTest test) {
    return evaluation.predicates().get(test.arguments().get(0));
  }
}
