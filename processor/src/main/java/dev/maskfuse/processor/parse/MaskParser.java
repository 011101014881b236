package dev.maskfuse.processor.parse;

import com.sun.source.tree.Tree;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.BoolLane;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Arithmetic;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Turns calls of {@code Masks} and {@code Mask} into the optimiser's graph. */
final class MaskParser {
  private final Program program;

  MaskParser(Program program) {
    this.program = program;
  }

  /** Reads a call of a method of {@code Masks}. */
  Value factory(Call call) {
    return switch (call.name()) {
      case "range" -> new Value.Rows(range(call));
      case "where" -> apply(Op.AND, call);
      case "not" -> apply(Op.NOT, call);
      case "isNotTrue" ->
          apply(Op.IS_TRUE, call) instanceof Value.Rows rows ? not(rows.expr()) : Value.INVALID;
      case "isNull" -> validity(call).map(MaskParser::not).orElse(Value.INVALID);
      case "isNotNull" -> validity(call).<Value>map(Value.Rows::new).orElse(Value.INVALID);
      case "allOf" -> call.spread() ? apply(Op.AND, call) : junction(Op.AND, call);
      case "anyOf" -> call.spread() ? apply(Op.OR, call) : junction(Op.OR, call);
      case "atLeastOf" -> program.quorums.parse(call);
      case "plus", "minus", "times" -> compute(call);
      default -> program.predicates.parse(call);
    };
  }

  /** A computed lane is an object at run time too. */
  private Value compute(Call call) {
    Code method =
        Code.of(program.typing.of(Arithmetic.class))
            .then("." + call.name().toUpperCase(Locale.ROOT) + ".of(");
    return program
        .expressions
        .code(call.arguments(), call.trees())
        .<Value>map(
            inputs ->
                Value.Java.computed(
                    method.then(ExpressionParser.list(inputs)).then(")"),
                    call.method().getReturnType()))
        .orElse(Value.INVALID);
  }

  private Optional<Expr> validity(Call call) {
    return variable(call, 0, "lane").map(lane -> program.slots.validity(lane.name()));
  }

  /** Reads a call on a mask. */
  Value method(Value.Rows mask, Call call) {
    return switch (call.name()) {
      case "and" -> combine(mask, Op.AND, apply(Op.AND, call));
      case "andNot" -> combine(mask, Op.AND, apply(Op.NOT, call));
      case "or" -> combine(mask, Op.OR, apply(Op.AND, call));
      case "xor" -> combine(mask, Op.XOR, apply(Op.AND, call));
      case "groupBy" -> program.aggregates.groupBy(mask.expr(), call);
      case "aggregate" ->
          program.aggregates.aggregate(new Value.Grouped(mask.expr(), List.of()), call);
      case "keepLane" -> program.terminals.keepLane(mask.expr(), call);
      default ->
          Terminal.of(call.name(), call.arguments().size())
              .map(terminal -> program.terminals.parse(terminal, mask.expr(), call))
              .orElseGet(
                  () ->
                      program.errors.report(
                          call.tree(), Problem.CALL, "the method " + call.name()));
    };
  }

  private static Value combine(Value.Rows left, Op op, Value argument) {
    return argument instanceof Value.Rows right
        ? new Value.Rows(Expr.of(op, left.expr(), right.expr()))
        : argument;
  }

  private static Value not(Expr rows) {
    return new Value.Rows(Expr.of(Op.NOT, rows));
  }

  /** Returns the range between a call's two arguments. */
  Expr range(Call call) {
    return program.slots.range(number(call, 0, "lo").code(), number(call, 1, "hi").code());
  }

  /** Evaluates an argument of a primitive type now, so that it fails where the program would. */
  Value.Java number(Call call, int argument, String name) {
    Value.Java value = (Value.Java) call.arguments().get(argument);
    return program.variables.stable(
        value, call.parameter(argument), call.trees().get(argument), name);
  }

  /** Evaluates an argument of a reference type into a variable. */
  Optional<Value.Java> variable(Call call, int argument, String name) {
    return variable(call.arguments().get(argument), call.trees().get(argument), name);
  }

  private Optional<Value.Java> variable(Value value, Tree at, String name) {
    if (value instanceof Value.Java java && java.type().getKind() != TypeKind.NULL) {
      return Optional.of(program.variables.stable(java, java.type(), at, name));
    }
    program.errors.refuse(value, at, "an operand");
    return Optional.empty();
  }

  private Value apply(Op op, Call call) {
    return operands(call, 0)
        .<Value>map(operands -> new Value.Rows(Expr.of(op, operands)))
        .orElse(Value.INVALID);
  }

  /**
   * Returns the rows of the arguments from one on. It evaluates them all before it checks any, as a
   * call does.
   */
  Optional<List<Expr>> operands(Call call, int first) {
    List<Value> values = new ArrayList<>(call.arguments());
    for (int i = first; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Java) {
        values.set(i, variable(call, i, "plane").map(Value.class::cast).orElse(Value.INVALID));
      }
    }
    List<Expr> operands = new ArrayList<>();
    for (int i = first; i < values.size(); i++) {
      operand(values.get(i), call.trees().get(i)).ifPresent(operands::add);
    }
    return Optional.of(operands).filter(all -> all.size() == values.size() - first);
  }

  /** Returns the rows of a mask, a plane or a boolean lane. */
  Optional<Expr> operand(Value value, Tree at) {
    if (value instanceof Value.Rows mask) {
      return Optional.of(mask.expr());
    }
    TypeMirror type = program.typing.typeOf(value);
    boolean plane = program.typing.is(type, Plane.class);
    if (!plane && !program.typing.is(type, BoolLane.class)) {
      program.errors.refuse(value, at, "an operand");
      return Optional.empty();
    }
    return variable(value, at, "plane")
        .map(
            rows -> plane ? program.slots.plane(rows.name()) : program.slots.boolLane(rows.name()));
  }

  private Value junction(Op op, Call call) {
    return planes(call, 0)
        .<Value>map(array -> new Value.Rows(program.slots.junction(op, array)))
        .orElse(Value.INVALID);
  }

  /**
   * Returns the variable of a checked array, for an argument that is an array or a collection of
   * planes.
   */
  Optional<String> planes(Call call, int argument) {
    Typing typing = program.typing;
    Value.Java operands = variable(call, argument, "planes").orElse(null);
    if (operands == null) {
      return Optional.empty();
    }
    if (typing
        .members
        .elementType(operands.type())
        .filter(type -> typing.is(type, Plane.class))
        .isEmpty()) {
      program.errors.report(
          call.trees().get(argument), Problem.EXPRESSION, "an array or a collection of planes");
      return Optional.empty();
    }
    if (operands.type().getKind() == TypeKind.ARRAY) {
      program.steps.add(new Step.NonNullElements(operands.name()));
      return Optional.of(program.arrays.capture(operands));
    }
    program.steps.requireNonNull(operands.name());
    TypeMirror plane = typing.of(Plane.class);
    Code copy = operands.code().then(".toArray(new ").then(Code.of(plane)).then("[0])");
    String array =
        program.steps.declare(typing.arrayOf(plane), operands.name() + "Array", copy).name();
    program.steps.add(new Step.NonNullElements(array));
    return Optional.of(array);
  }
}
