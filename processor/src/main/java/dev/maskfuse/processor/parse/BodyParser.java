package dev.maskfuse.processor.parse;

import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Lane;
import dev.maskfuse.processor.model.LaneType;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.model.Terminal;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.DoubleLane;
import dev.maskfuse.runtime.IntLane;
import dev.maskfuse.runtime.LongLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.RunEndBool;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongConsumer;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a program's statements: locals, and then a terminal. */
final class BodyParser {
  private static final Map<Class<?>, LaneType> LANES =
      Map.of(
          IntLane.class,
          LaneType.INT,
          LongLane.class,
          LaneType.LONG,
          DoubleLane.class,
          LaneType.DOUBLE);

  private final MethodTree method;
  private final Errors errors;
  private final Scope scope;
  private final MaskParser expressions;

  BodyParser(ExecutableElement element, MethodTree method, Names names, Errors errors) {
    this.method = method;
    this.errors = errors;
    scope = new Scope(method);
    expressions = new MaskParser(scope, names, errors);
    for (VariableElement parameter : element.getParameters()) {
      String name = parameter.getSimpleName().toString();
      TypeMirror type = parameter.asType();
      scope.bind(name, valueOf(name, type));
    }
  }

  private static Value valueOf(String parameter, TypeMirror type) {
    if (Signatures.is(type, Plane.class)) {
      return new Value.PlaneVariable(parameter);
    }
    if (Signatures.is(type, BoolLane.class) || Signatures.is(type, RunEndBool.class)) {
      return new Value.BoolLaneVariable(parameter);
    }
    for (Map.Entry<Class<?>, LaneType> lane : LANES.entrySet()) {
      if (Signatures.is(type, lane.getKey())) {
        return new Value.LaneVariable(new Lane(parameter, lane.getValue()));
      }
    }
    if (type.getKind() == TypeKind.ARRAY) {
      return new Value.ArrayVariable(
          parameter, Signatures.is(((ArrayType) type).getComponentType(), Plane.class));
    }
    if (Signatures.isCollectionOfPlanes(type)) {
      return new Value.PlaneCollection(parameter);
    }
    if (Signatures.is(type, LongConsumer.class) || Signatures.is(type, RunConsumer.class)) {
      return new Value.Action(parameter);
    }
    return new Value.Scalar(Code.of(parameter), type.getKind().isPrimitive());
  }

  Optional<Body> parse(List<String> sourceLines) {
    List<StatementTree> statements = new ArrayList<>(method.getBody().getStatements());
    statements.removeIf(statement -> statement instanceof EmptyStatementTree);
    if (!statements.isEmpty()
        && statements.get(statements.size() - 1) instanceof ReturnTree end
        && end.getExpression() == null) {
      statements.remove(end);
    }
    Optional<Body> body = Optional.empty();
    for (int i = 0; i < statements.size(); i++) {
      StatementTree statement = statements.get(i);
      boolean last = i == statements.size() - 1;
      if (statement instanceof VariableTree local) {
        scope.bind(local.getName().toString(), local(local));
      } else if (last && statement instanceof ReturnTree result && result.getExpression() != null) {
        body = terminal(result.getExpression(), sourceLines);
      } else if (last && statement instanceof ExpressionStatementTree effect) {
        body = terminal(effect.getExpression(), sourceLines);
        if (body.isPresent() && !body.get().evaluation().terminal().isVoid()) {
          errors.report(effect.getExpression(), Problem.TERMINAL);
        }
      } else {
        errors.report(statement, isLoop(statement) ? Problem.LOOP : Problem.STATEMENT);
      }
    }
    if (body.isEmpty() && !errors.any()) {
      errors.report(method, Problem.TERMINAL);
    }
    return errors.any() ? Optional.empty() : body;
  }

  private static boolean isLoop(StatementTree statement) {
    return switch (statement.getKind()) {
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP -> true;
      default -> false;
    };
  }

  private Value local(VariableTree local) {
    if (local.getInitializer() == null) {
      return errors.report(local, Problem.STATEMENT);
    }
    Value value = expressions.parse(local.getInitializer());
    if (!(value instanceof Value.Scalar scalar)) {
      return value;
    }
    String name = local.getName().toString();
    String modifier = local.getModifiers().getFlags().contains(Modifier.FINAL) ? "final " : "";
    if (local.getType() instanceof PrimitiveTypeTree type) {
      return scope.declare(modifier + type, name, scalar.code());
    }
    if (local.getType() != null) {
      return errors.report(local, Problem.EXPRESSION, "a local variable of this type");
    }
    // The variable may hold a boxed number, which fails when it is used.
    return new Value.Scalar(scope.declare(modifier + "var", name, scalar.code()).code(), false);
  }

  private Optional<Body> terminal(ExpressionTree tree, List<String> sourceLines) {
    if (!(MaskParser.unwrap(tree) instanceof MethodInvocationTree call
        && call.getMethodSelect() instanceof MemberSelectTree select)) {
      errors.report(tree, Problem.TERMINAL);
      return Optional.empty();
    }
    List<? extends ExpressionTree> arguments = call.getArguments();
    Optional<Terminal> found = Terminal.of(select.getIdentifier().toString(), arguments.size());
    Value receiver = found.isPresent() ? expressions.parse(select.getExpression()) : null;
    if (!(receiver instanceof Value.Rows mask)) {
      if (!Value.INVALID.equals(receiver)) {
        errors.report(tree, Problem.TERMINAL);
      }
      return Optional.empty();
    }

    Terminal terminal = found.orElseThrow();
    Expr rows =
        terminal.seeksCounterexample()
            ? Expr.of(Op.NOT, Expr.of(Op.IS_TRUE, mask.expr()))
            : mask.expr();
    if (terminal == Terminal.ALL_IN && expressions.range(arguments) instanceof Value.Rows window) {
      rows = Expr.of(Op.AND, rows, window.expr());
    }
    List<Lane> lanes = new ArrayList<>();
    List<Code> numbers = new ArrayList<>();
    List<String> variables = new ArrayList<>();
    for (int i = 0; terminal != Terminal.ALL_IN && i < arguments.size(); i++) {
      ExpressionTree argument = arguments.get(i);
      Terminal.Takes kind = terminal.parameters().get(i);
      switch (kind) {
        case LANE -> expressions.predicates.lane(argument).ifPresent(lanes::add);
        case NUMBER ->
            expressions
                .number(argument, "long", terminal.isPaged() ? "from" : "k")
                .ifPresent(numbers::add);
        default -> variables.add(variable(argument, kind));
      }
    }
    for (Lane lane : lanes) {
      rows = Expr.of(Op.AND, rows, scope.validity(lane.name()));
    }
    if (errors.any()) {
      return Optional.empty();
    }
    Body body = scope.finish(sourceLines, terminal, lanes, numbers, variables, rows);
    check(body, tree);
    return Optional.of(body);
  }

  private String variable(ExpressionTree tree, Terminal.Takes kind) {
    Value value = scope.variable(MaskParser.unwrap(tree)).orElse(null);
    if (kind == Terminal.Takes.ACTION && value instanceof Value.Action action) {
      return action.name();
    }
    if (kind != Terminal.Takes.ACTION && value instanceof Value.ArrayVariable array) {
      if (kind == Terminal.Takes.PLANES) {
        scope.take(new Step.Planes(array.name(), false));
      }
      return array.name();
    }
    if (!Value.INVALID.equals(value)) {
      errors.report(
          tree,
          Problem.EXPRESSION,
          switch (kind) {
            case ACTION -> "a LongConsumer or a RunConsumer";
            case PLANES -> "an array of planes";
            default -> "an output array";
          });
    }
    return "";
  }

  private void check(Body body, Tree at) {
    Evaluation evaluation = body.evaluation();
    if (evaluation.sources().isEmpty() && evaluation.needsLength()) {
      errors.report(at, Problem.NO_LENGTH);
    } else if (!KernelSize.JIT.fits(body)) {
      KernelSize.obstacle(body).ifPresent(fix -> errors.report(at, Problem.TOO_LARGE, fix));
    }
  }
}
