package dev.maskfuse.processor.parse;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Value;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import javax.lang.model.type.TypeMirror;

/**
 * Reads operators. The kernel repeats them token for token, so promotion and overflow are Java's
 * own; their types are worked out only to declare variables and to choose among overloads.
 */
final class Operators {
  private static final Map<String, String> SYMBOLS =
      Map.ofEntries(
          Map.entry("UNARY_PLUS", "+"),
          Map.entry("UNARY_MINUS", "-"),
          Map.entry("BITWISE_COMPLEMENT", "~"),
          Map.entry("LOGICAL_COMPLEMENT", "!"),
          Map.entry("MULTIPLY", "*"),
          Map.entry("DIVIDE", "/"),
          Map.entry("REMAINDER", "%"),
          Map.entry("PLUS", "+"),
          Map.entry("MINUS", "-"),
          Map.entry("LEFT_SHIFT", "<<"),
          Map.entry("RIGHT_SHIFT", ">>"),
          Map.entry("UNSIGNED_RIGHT_SHIFT", ">>>"),
          Map.entry("LESS_THAN", "<"),
          Map.entry("GREATER_THAN", ">"),
          Map.entry("LESS_THAN_EQUAL", "<="),
          Map.entry("GREATER_THAN_EQUAL", ">="),
          Map.entry("EQUAL_TO", "=="),
          Map.entry("NOT_EQUAL_TO", "!="),
          Map.entry("AND", "&"),
          Map.entry("XOR", "^"),
          Map.entry("OR", "|"),
          Map.entry("CONDITIONAL_AND", "&&"),
          Map.entry("CONDITIONAL_OR", "||"));

  private final Program program;

  Operators(Program program) {
    this.program = program;
  }

  private static String symbol(Tree tree) {
    return Objects.requireNonNull(SYMBOLS.get(tree.getKind().name().replace("_ASSIGNMENT", "")));
  }

  /** Returns code that can stand as the operand of any operator. */
  static Code atom(Value.Java value) {
    return value.isStable() ? value.code() : Code.of("(").then(value.code()).then(")");
  }

  static Value.Java cast(TypeMirror type, Value.Java value) {
    // A reference type followed by a sign would read as a subtraction.
    Code operand = value.code().isPrimary() ? value.code() : atom(value);
    return Value.Java.computed(Code.of("(").then(Code.of(type)).then(") ").then(operand), type);
  }

  Value unary(UnaryTree tree) {
    String kind = tree.getKind().name();
    if (kind.endsWith("CREMENT")) {
      String symbol = kind.endsWith("INCREMENT") ? "+" : "-";
      return local(tree.getExpression())
          .map(
              name -> {
                Value before = program.frame.get(name).value();
                Value after = update(name, before, symbol, program.typing.constant(1), tree);
                return kind.startsWith("PREFIX") ? after : before;
              })
          .orElse(Value.INVALID);
    }
    String symbol = symbol(tree);
    Value.Java operand =
        program.expressions.code(List.of(tree.getExpression())).map(all -> all.get(0)).orElse(null);
    if (operand == null) {
      return Value.INVALID;
    }
    // Two signs side by side would read as an increment.
    Code code =
        Code.of(operand.code().text().startsWith(symbol) ? symbol + " " : symbol)
            .then(operand.code());
    return typed(code, program.typing.ofUnary(symbol, operand.type()), symbol, tree);
  }

  Value binary(BinaryTree tree) {
    String symbol = symbol(tree);
    List<ExpressionTree> sides = List.of(tree.getLeftOperand(), tree.getRightOperand());
    if (!symbol.equals("&&") && !symbol.equals("||")) {
      return program
          .expressions
          .code(sides)
          .map(
              both -> {
                unbox(both, sides, symbol);
                return apply(both.get(0), symbol, both.get(1), tree);
              })
          .orElse(Value.INVALID);
    }
    boolean and = symbol.equals("&&");
    Value left = program.expressions.parse(sides.get(0));
    Supplier<Value> right = () -> program.expressions.parse(sides.get(1));
    Supplier<Value> decided = () -> and ? program.typing.no : program.typing.yes;
    return program.forks.values(
        left,
        sides.get(0),
        and ? right : decided,
        and ? decided : right,
        (a, b) ->
            (and ? a : b) instanceof Value.Java second
                ? Optional.of(apply((Value.Java) left, symbol, second, tree))
                : Optional.empty());
  }

  /** Only a concatenation, and a comparison of two references, take a box as it is. */
  private void unbox(List<Value.Java> sides, List<? extends Tree> trees, String symbol) {
    boolean text = sides.stream().anyMatch(side -> program.typing.is(side.type(), String.class));
    boolean references =
        (symbol.equals("==") || symbol.equals("!="))
            && sides.stream().noneMatch(side -> side.type().getKind().isPrimitive());
    program.unboxing.apply(sides, trees, side -> !text && !references);
  }

  /** Returns whether joining this to a string calls a {@code toString} that could do anything. */
  private boolean runsCodeAsText(Value.Java value) {
    return program.typing.unboxed(value.type()).isEmpty()
        && !program.typing.is(value.type(), String.class);
  }

  private Value apply(Value.Java left, String symbol, Value.Java right, Tree at) {
    if (symbol.equals("+") && (runsCodeAsText(left) || runsCodeAsText(right))) {
      program.arrays.exposeAll();
    }
    Code code = left.code().then(" " + symbol + " ").then(right.code());
    return typed(code, program.typing.ofBinary(left.type(), symbol, right.type()), symbol, at);
  }

  private Value typed(Code code, Optional<TypeMirror> type, String symbol, Tree at) {
    return type.isPresent()
        ? Value.Java.computed(code, type.get())
        : program.errors.report(at, Problem.TYPE, "the operands do not suit " + symbol);
  }

  Value assign(AssignmentTree tree) {
    Optional<String> name = local(tree.getVariable());
    Value value = program.expressions.parse(tree.getExpression());
    return name.isPresent()
        ? program.variables.assign(name.get(), value, tree.getExpression())
        : Value.INVALID;
  }

  Value update(CompoundAssignmentTree tree) {
    Optional<String> name = local(tree.getVariable());
    if (name.isEmpty()) {
      return Value.INVALID;
    }
    List<Value> before = List.of(program.frame.get(name.get()).value());
    List<ExpressionTree> sides = List.of(tree.getVariable(), tree.getExpression());
    List<Value> both =
        program.expressions.parseAfter(before, sides.subList(0, 1), sides.subList(1, 2));
    program.unboxing.apply(
        both,
        sides,
        side -> program.typing.unboxed(program.typing.typeOf(both.get(0))).isPresent());
    return update(name.get(), both.get(0), symbol(tree), both.get(1), tree);
  }

  private Value update(String name, Value before, String symbol, Value operand, Tree at) {
    List<Value.Java> both =
        program.expressions.code(List.of(before, operand), List.of(at, at)).orElse(null);
    Value result = Value.INVALID;
    if (both != null) {
      Value.Java right = both.get(1);
      Code code = right.code().isPrimary() ? right.code() : atom(right);
      result = apply(both.get(0), symbol, Value.Java.computed(code, right.type()), at);
      TypeMirror type = program.typing.unboxed(both.get(0).type()).orElse(both.get(0).type());
      if (result instanceof Value.Java java && !program.typing.isAssignable(java.type(), type)) {
        result = cast(type, java);
      }
    }
    return program.variables.assign(name, result, at);
  }

  private Optional<String> local(ExpressionTree target) {
    if (ExpressionParser.unwrap(target) instanceof IdentifierTree identifier
        && program.frame.variables.containsKey(identifier.getName().toString())) {
      return Optional.of(identifier.getName().toString());
    }
    program.errors.report(target, Problem.ASSIGNMENT);
    return Optional.empty();
  }
}
