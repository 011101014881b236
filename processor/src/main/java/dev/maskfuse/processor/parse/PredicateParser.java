package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.Argument;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads the predicates on lanes of numbers. */
final class PredicateParser {
  /** By method, its number of arguments. {@code in} takes any number. */
  private static final Map<String, Integer> ARITIES =
      Map.of(
          "eq", 2, "ne", 2, "lt", 2, "le", 2, "gt", 2, "ge", 2, "between", 3, "matches", 3,
          "lookup", 2);

  /** Up to this many listed values in a program become comparisons, which need no array. */
  private static final int MAX_LISTED = 16;

  private final Scope scope;
  private final Errors errors;
  private final MaskParser expressions;
  private int listed;

  PredicateParser(Scope scope, Errors errors, MaskParser expressions) {
    this.scope = scope;
    this.errors = errors;
    this.expressions = expressions;
  }

  static boolean isPredicate(String method, int arity) {
    return method.equals("in") ? arity > 0 : ARITIES.getOrDefault(method, -1) == arity;
  }

  Value parse(String method, List<? extends ExpressionTree> arguments) {
    Optional<Lane> found = lane(arguments.get(0));
    List<? extends ExpressionTree> rest = arguments.subList(1, arguments.size());
    if (found.isEmpty()) {
      return Value.INVALID;
    }
    Lane lane = found.get();
    Value last =
        scope
            .variable(MaskParser.unwrap(arguments.get(arguments.size() - 1)))
            .orElse(Value.INVALID);
    if (method.equals("lookup")) {
      return last instanceof Value.PlaneVariable allowed
          ? withReference(lane, method, allowed.name())
          : errors.report(rest.get(0), Problem.EXPRESSION, "the allowed keys");
    }
    if (method.equals("in") && last instanceof Value.ArrayVariable values) {
      return withReference(lane, method, values.name());
    }

    if (method.equals("in") && rest.size() == 1) {
      Optional<Code> constant = expressions.scalars.arrayConstant(rest.get(0));
      if (constant.isPresent()) {
        String type = lane.type().comparedWith() + "[]";
        Code array =
            scope.evaluate(new Value.Scalar(constant.get(), false), type, lane.name() + "Values");
        return withReference(lane, method, array.text());
      }
      if (rest.get(0) instanceof NewArrayTree array && array.getInitializers() != null) {
        rest = array.getInitializers();
      }
    }

    List<Code> values = new ArrayList<>();
    for (ExpressionTree tree : rest) {
      expressions
          .number(tree, lane.type().comparedWith(), lane.name() + "Limit")
          .ifPresent(values::add);
    }
    if (values.size() < rest.size()) {
      return Value.INVALID;
    }
    return new Value.Rows(
        switch (method) {
          case "in" -> listed(lane, values);
          case "ne" -> Expr.of(Op.NOT, scope.predicate(new Argument(lane, "eq", values)));
          default -> scope.predicate(new Argument(lane, method, values));
        });
  }

  Optional<Lane> lane(ExpressionTree tree) {
    Value value = expressions.parse(tree);
    if (value instanceof Value.LaneVariable variable) {
      return Optional.of(variable.lane());
    }
    if (!value.equals(Value.INVALID)) {
      errors.report(tree, Problem.EXPRESSION, "an IntLane, a LongLane or a DoubleLane");
    }
    return Optional.empty();
  }

  private Value withReference(Lane lane, String method, String variable) {
    scope.requireNonNull(variable);
    return new Value.Rows(scope.predicate(new Argument(lane, method, List.of(Code.of(variable)))));
  }

  private Expr listed(Lane lane, List<Code> values) {
    if (listed + values.size() > MAX_LISTED && !values.isEmpty()) {
      Code variable = scope.array(lane.type().comparedWith(), lane.name() + "Values", values);
      return scope.predicate(new Argument(lane, "in", List.of(variable)));
    }
    listed += values.size();
    List<Expr> equalities =
        values.stream()
            .map(
                value ->
                    scope.predicate(new Argument(lane, "eq", List.of(value))).children().get(0))
            .toList();
    return Expr.of(Op.NULLABLE, Expr.of(Op.OR, equalities), scope.validity(lane.name()));
  }
}
