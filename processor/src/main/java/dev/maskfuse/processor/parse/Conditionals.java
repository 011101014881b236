package dev.maskfuse.processor.parse;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.Rows;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads {@code ?:}, whose type depends on whether a side is a constant. */
final class Conditionals {
  private final Program program;

  Conditionals(Program program) {
    this.program = program;
  }

  Value parse(ConditionalExpressionTree tree) {
    Value condition = program.expressions.parse(tree.getCondition());
    List<ExpressionTree> trees = List.of(tree.getTrueExpression(), tree.getFalseExpression());
    List<Value> sides = new ArrayList<>();
    Function<Integer, Value> read =
        side -> {
          sides.add(program.expressions.parse(trees.get(side)));
          return sides.get(side);
        };
    Value result =
        program.forks.values(
            condition,
            tree.getCondition(),
            () -> read.apply(0),
            () -> read.apply(1),
            (a, b) -> inline((Value.Java) condition, a, b, tree));
    trees.stream()
        .flatMap(side -> program.declared.of(side).stream())
        .filter(type -> TypeParts.is(type, Rows.class) || type.getKind() == TypeKind.TYPEVAR)
        .forEach(type -> program.declared.note(tree, type));
    if (result instanceof Value.Rows && sides.stream().anyMatch(Value.Java.class::isInstance)) {
      program.declared.note(tree, program.typing.of(Rows.class));
    }
    for (int i = 0; i < 2; i++) {
      Optional<TypeMirror> narrow = narrowType(sides.get(1 - i));
      if (narrow.isPresent()
          && result instanceof Value.Java whole
          && sides.get(i) instanceof Value.Java side
          && side.type().getKind() == TypeKind.INT
          && isConstant(trees.get(i))) {
        return narrowed(whole, narrow.get(), side, trees.get(i));
      }
    }
    return result;
  }

  private Optional<Value> inline(
      Value.Java condition, Value a, Value b, ConditionalExpressionTree tree) {
    if (!(a instanceof Value.Java x && b instanceof Value.Java y)) {
      return Optional.empty();
    }
    Code code =
        condition
            .code()
            .then(" ? ")
            .then(beside(x, y, tree.getFalseExpression()))
            .then(" : ")
            .then(beside(y, x, tree.getTrueExpression()));
    return program.typing.common(x.type(), y.type()).map(type -> Value.Java.computed(code, type));
  }

  /**
   * Returns the code of one side. The kernel may spell {@code this.field} as a constant, beside
   * which a narrow side would keep its type unless it is cast.
   */
  private Code beside(Value.Java side, Value.Java other, ExpressionTree otherTree) {
    boolean promoted =
        narrowType(side).isPresent()
            && other.type().getKind() == TypeKind.INT
            && !isConstant(otherTree);
    return (promoted ? Operators.cast(other.type(), side) : side).code();
  }

  private Optional<TypeMirror> narrowType(Value value) {
    return program.typing.unboxed(program.typing.typeOf(value)).filter(Typing::isNarrow);
  }

  /** A byte, a short or a char keeps its type beside an int constant that fits it. */
  private Value narrowed(
      Value.Java whole, TypeMirror type, Value.Java constant, ExpressionTree at) {
    String digits = constant.code().text().replaceAll("[()]", "");
    if (!digits.matches("-?\\d+")) {
      return program.errors.report(
          at,
          Problem.EXPRESSION,
          "the alternative to a " + type + " without a cast to that, or to long");
    }
    int value = Integer.parseInt(digits);
    boolean fits =
        switch (type.getKind()) {
          case BYTE -> value == (byte) value;
          case SHORT -> value == (short) value;
          default -> value == (char) value;
        };
    if (!fits) {
      return whole;
    }
    return whole.isStable() ? Operators.cast(type, whole) : Value.Java.computed(whole.code(), type);
  }

  /** Returns whether a tree is one of Java's constant expressions. */
  boolean isConstant(ExpressionTree bracketed) {
    ExpressionTree tree = ExpressionParser.unwrap(bracketed);
    if (tree instanceof IdentifierTree identifier) {
      String name = identifier.getName().toString();
      return program.frame.variables.containsKey(name)
          ? program.frame.constants.contains(name)
          : program
              .frame
              .names
              .field(name)
              .map(field -> field.element().getConstantValue())
              .isPresent();
    }
    if (tree instanceof MemberSelectTree select) {
      return program
          .fields
          .className(select.getExpression())
          .flatMap(type -> program.typing.classes.field(type, select.getIdentifier().toString()))
          .map(field -> field.element().getConstantValue())
          .isPresent();
    }
    if (tree instanceof BinaryTree binary) {
      return isConstant(binary.getLeftOperand()) && isConstant(binary.getRightOperand());
    }
    if (tree instanceof ConditionalExpressionTree choice) {
      return Stream.of(
              choice.getCondition(), choice.getTrueExpression(), choice.getFalseExpression())
          .allMatch(this::isConstant);
    }
    return tree instanceof LiteralTree
        || (tree instanceof UnaryTree unary && isConstant(unary.getExpression()))
        || (tree instanceof TypeCastTree cast && isConstant(cast.getExpression()));
  }
}
