package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * Reads expressions, turning calls of {@code Masks} and {@code Mask} into the optimiser's graph.
 */
final class MaskParser {
  private static final Map<String, Op> COMBINATORS =
      Map.of("and", Op.AND, "andNot", Op.AND, "or", Op.OR, "xor", Op.XOR);

  private final Scope scope;
  private final Errors errors;
  final ScalarParser scalars;
  final PredicateParser predicates;

  MaskParser(Scope scope, Names names, Errors errors) {
    this.scope = scope;
    this.errors = errors;
    scalars = new ScalarParser(scope, names, errors);
    predicates = new PredicateParser(scope, errors, this);
  }

  static ExpressionTree unwrap(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree inner ? unwrap(inner.getExpression()) : tree;
  }

  static String nameOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select
        ? select.getIdentifier().toString()
        : call.getMethodSelect().toString();
  }

  /** Reads any expression. A chain of combinators is a loop, so its length is no limit. */
  Value parse(ExpressionTree tree) {
    Deque<MethodInvocationTree> chain = new ArrayDeque<>();
    ExpressionTree head = tree;
    while (unwrap(head) instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select
        && COMBINATORS.containsKey(nameOf(call))
        && call.getArguments().size() == 1) {
      chain.push(call);
      head = select.getExpression();
    }
    Value value = primary(head);
    for (MethodInvocationTree call : chain) {
      value = combine(value, call);
    }
    return value;
  }

  private Value primary(ExpressionTree tree) {
    if (unwrap(tree) instanceof MethodInvocationTree call
        && scalars.isStaticCall(call, Masks.class)) {
      return factory(call);
    }
    return scope.variable(unwrap(tree)).orElseGet(() -> scalars.parse(tree));
  }

  private Value factory(MethodInvocationTree call) {
    List<? extends ExpressionTree> arguments = call.getArguments();
    if (PredicateParser.isPredicate(nameOf(call), arguments.size())) {
      return predicates.parse(nameOf(call), arguments);
    }
    return switch (nameOf(call) + "/" + arguments.size()) {
      case "range/2" -> range(arguments);
      case "where/1" -> apply(Op.AND, arguments);
      case "not/1" -> apply(Op.NOT, arguments);
      case "isNotTrue/1" ->
          apply(Op.IS_TRUE, arguments) instanceof Value.Rows rows
              ? not(rows.expr())
              : Value.INVALID;
      case "isNull/1" -> isNull(arguments.get(0));
      default ->
          switch (nameOf(call)) {
            case "allOf" -> junction(Op.AND, arguments);
            case "anyOf" -> junction(Op.OR, arguments);
            default -> errors.report(call, Problem.CALL, nameOf(call));
          };
    };
  }

  private Value junction(Op op, List<? extends ExpressionTree> arguments) {
    Value only =
        arguments.size() == 1 ? scope.variable(unwrap(arguments.get(0))).orElse(null) : null;
    if (only instanceof Value.ArrayVariable array && array.ofPlanes()) {
      return new Value.Rows(scope.junction(op, new Step.Planes(array.name(), false)));
    }
    return only instanceof Value.PlaneCollection planes
        ? new Value.Rows(scope.junction(op, new Step.Planes(planes.name(), true)))
        : apply(op, arguments);
  }

  private Value isNull(ExpressionTree tree) {
    Value lane = parse(tree);
    if (lane instanceof Value.Column variable && !(lane instanceof Value.PlaneVariable)) {
      return not(scope.validity(variable.name()));
    }
    return lane.equals(Value.INVALID) ? lane : errors.report(tree, Problem.EXPRESSION, "a lane");
  }

  private static Value not(Expr rows) {
    return new Value.Rows(Expr.of(Op.NOT, rows));
  }

  Value range(List<? extends ExpressionTree> ends) {
    Optional<Code> lo = number(ends.get(0), "long", "lo");
    Optional<Code> hi = number(ends.get(1), "long", "hi");
    return lo.isPresent() && hi.isPresent()
        ? new Value.Rows(scope.range(lo.get(), hi.get()))
        : Value.INVALID;
  }

  Optional<Code> number(ExpressionTree tree, String type, String name) {
    return scalars.parse(tree) instanceof Value.Scalar number
        ? Optional.of(scope.evaluate(number, type, name))
        : Optional.empty();
  }

  private Value combine(Value receiver, MethodInvocationTree call) {
    String name = nameOf(call);
    Value argument = apply(name.equals("andNot") ? Op.NOT : Op.AND, call.getArguments());
    if (!(receiver instanceof Value.Rows left)) {
      return receiver.equals(Value.INVALID) ? receiver : errors.report(call, Problem.CALL, name);
    }
    return argument instanceof Value.Rows right
        ? new Value.Rows(
            Expr.of(Objects.requireNonNull(COMBINATORS.get(name)), left.expr(), right.expr()))
        : Value.INVALID;
  }

  /** Evaluates every argument before it checks any, as a call does. */
  private Value apply(Op op, List<? extends ExpressionTree> arguments) {
    List<Value> values = arguments.stream().map(this::parse).toList();
    List<Expr> operands = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Rows mask) {
        operands.add(mask.expr());
      } else if (values.get(i) instanceof Value.PlaneVariable plane) {
        operands.add(scope.plane(plane.name()));
      } else if (values.get(i) instanceof Value.BoolLaneVariable lane) {
        operands.add(scope.boolLane(lane.name()));
      } else if (!values.get(i).equals(Value.INVALID)) {
        errors.report(arguments.get(i), Problem.EXPRESSION, "an operand");
      }
    }
    return operands.size() == values.size() ? new Value.Rows(Expr.of(op, operands)) : Value.INVALID;
  }
}
