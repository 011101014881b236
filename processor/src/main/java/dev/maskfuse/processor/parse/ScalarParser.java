package dev.maskfuse.processor.parse;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.PrimitiveTypeTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Terminal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;

/**
 * Reads numbers and conditions. The kernel repeats them token for token, with names resolved, so
 * promotion and overflow are Java's own.
 */
final class ScalarParser {
  private static final Map<Tree.Kind, String> OPERATORS =
      Map.ofEntries(
          Map.entry(Tree.Kind.UNARY_PLUS, "+"),
          Map.entry(Tree.Kind.UNARY_MINUS, "-"),
          Map.entry(Tree.Kind.BITWISE_COMPLEMENT, "~"),
          Map.entry(Tree.Kind.LOGICAL_COMPLEMENT, "!"),
          Map.entry(Tree.Kind.MULTIPLY, "*"),
          Map.entry(Tree.Kind.DIVIDE, "/"),
          Map.entry(Tree.Kind.REMAINDER, "%"),
          Map.entry(Tree.Kind.PLUS, "+"),
          Map.entry(Tree.Kind.MINUS, "-"),
          Map.entry(Tree.Kind.LEFT_SHIFT, "<<"),
          Map.entry(Tree.Kind.RIGHT_SHIFT, ">>"),
          Map.entry(Tree.Kind.UNSIGNED_RIGHT_SHIFT, ">>>"),
          Map.entry(Tree.Kind.LESS_THAN, "<"),
          Map.entry(Tree.Kind.GREATER_THAN, ">"),
          Map.entry(Tree.Kind.LESS_THAN_EQUAL, "<="),
          Map.entry(Tree.Kind.GREATER_THAN_EQUAL, ">="),
          Map.entry(Tree.Kind.EQUAL_TO, "=="),
          Map.entry(Tree.Kind.NOT_EQUAL_TO, "!="),
          Map.entry(Tree.Kind.AND, "&"),
          Map.entry(Tree.Kind.XOR, "^"),
          Map.entry(Tree.Kind.OR, "|"),
          Map.entry(Tree.Kind.CONDITIONAL_AND, "&&"),
          Map.entry(Tree.Kind.CONDITIONAL_OR, "||"));

  private final Scope scope;
  private final Names names;
  private final Errors errors;

  ScalarParser(Scope scope, Names names, Errors errors) {
    this.scope = scope;
    this.names = names;
    this.errors = errors;
  }

  /** Returns a scalar, or {@link Value#INVALID}. */
  Value parse(ExpressionTree tree) {
    Optional<Value> variable = scope.variable(tree);
    if (variable.isPresent()) {
      Value value = variable.get();
      return value instanceof Value.Scalar || value.equals(Value.INVALID) ? value : refuse(tree);
    }
    if (tree instanceof LiteralTree literal) {
      return literal.getValue() == null ? refuse(tree) : constant(literal.getValue());
    }
    if (tree instanceof ParenthesizedTree inner) {
      return compose(Code.of("("), "", ")", List.of(inner.getExpression()));
    }
    if (tree instanceof TypeCastTree cast && cast.getType() instanceof PrimitiveTypeTree type) {
      return compose(Code.of("(" + type + ") "), "", "", List.of(cast.getExpression()));
    }
    if (tree instanceof ConditionalExpressionTree choice) {
      Value condition = compose(Code.of(""), "", " ? ", List.of(choice.getCondition()));
      Code prefix = condition instanceof Value.Scalar scalar ? scalar.code() : Code.of("");
      Value both =
          compose(
              prefix, " : ", "", List.of(choice.getTrueExpression(), choice.getFalseExpression()));
      return condition.equals(Value.INVALID) ? condition : both;
    }
    if (tree instanceof MethodInvocationTree call) {
      return call(call);
    }
    String operator = OPERATORS.get(tree.getKind());
    if (operator != null && tree instanceof BinaryTree binary) {
      List<ExpressionTree> sides = List.of(binary.getLeftOperand(), binary.getRightOperand());
      return compose(Code.of(""), " " + operator + " ", "", sides);
    }
    if (operator != null && tree instanceof UnaryTree unary) {
      // Two signs side by side would read as an increment.
      ExpressionTree operand = unary.getExpression();
      boolean signed = operand.toString().startsWith(operator);
      return compose(Code.of(signed ? operator + " " : operator), "", "", List.of(operand));
    }
    if (tree instanceof MemberSelectTree select
        && select.getIdentifier().contentEquals("length")
        && scope.variable(select.getExpression()).orElse(null)
            instanceof Value.ArrayVariable array) {
      return new Value.Scalar(Code.of(array.name() + ".length"), false);
    }
    return startsWithVariable(tree)
        ? refuse(tree)
        : names.field(tree).map(field -> field(field, tree)).orElseGet(() -> refuse(tree));
  }

  /** Returns whether a call can only be of a static method of one class. */
  boolean isStaticCall(MethodInvocationTree call, Class<?> type) {
    Set<TypeElement> classes = classesOf(call);
    return classes.size() == 1 && Signatures.is(classes.iterator().next().asType(), type);
  }

  /** Returns the name of a static final array that the kernel can reach, if the tree is one. */
  Optional<Code> arrayConstant(ExpressionTree tree) {
    return (startsWithVariable(tree) ? Optional.<VariableElement>empty() : names.field(tree))
        .filter(field -> field.asType().getKind() == TypeKind.ARRAY && names.isAccessible(field))
        .filter(field -> field.getModifiers().containsAll(Set.of(Modifier.STATIC, Modifier.FINAL)))
        .map(field -> Code.member(Enclosing.type(field), field.getSimpleName()));
  }

  private Set<TypeElement> classesOf(MethodInvocationTree call) {
    return call.getMethodSelect() instanceof MemberSelectTree select && startsWithVariable(select)
        ? Set.of()
        : names.classesOfMethod(call);
  }

  private boolean startsWithVariable(ExpressionTree tree) {
    return tree instanceof MemberSelectTree select
        ? startsWithVariable(select.getExpression())
        : scope.variable(tree).isPresent();
  }

  private Value call(MethodInvocationTree call) {
    String name = MaskParser.nameOf(call);
    if (isStaticCall(call, Math.class)) {
      TypeElement math = classesOf(call).iterator().next();
      return compose(Code.member(math, name).then("("), ", ", ")", call.getArguments());
    }
    if (name.equals("length")
        && call.getArguments().isEmpty()
        && call.getMethodSelect() instanceof MemberSelectTree select
        && scope.variable(select.getExpression()).orElse(null) instanceof Value.Column column) {
      return new Value.Scalar(Code.of(column.name() + ".length()"), false);
    }
    if (classesOf(call).size() > 1) {
      return errors.report(call, Problem.AMBIGUOUS, name, classesOf(call));
    }
    return Terminal.of(name, call.getArguments().size()).isPresent()
        ? errors.report(call, Problem.TERMINAL)
        : errors.report(call, Problem.CALL, name);
  }

  /** Refers to another class's constant by name, so that a rebuild cannot leave it stale. */
  private Value field(VariableElement field, ExpressionTree tree) {
    Object value = field.getConstantValue();
    if (value == null) {
      return refuse(tree);
    }
    if (names.isOwn(field)
        || !names.isAccessible(field)
        || !field.getModifiers().contains(Modifier.STATIC)) {
      String literal = names.literal(value);
      return new Value.Scalar(
          Code.of(literal.matches("[\\w.]+") ? literal : "(" + literal + ")"), true);
    }
    TypeElement owner = Enclosing.type(field);
    return new Value.Scalar(Code.member(owner, field.getSimpleName()), true);
  }

  private Value constant(Object value) {
    String literal = names.literal(value);
    // A hexadecimal literal can be negative, and may follow a minus sign.
    return new Value.Scalar(Code.of(literal.startsWith("-") ? "(" + literal + ")" : literal), true);
  }

  private Value compose(
      Code prefix, String separator, String suffix, List<? extends ExpressionTree> operands) {
    Code code = prefix;
    boolean valid = true;
    for (int i = 0; i < operands.size(); i++) {
      if (parse(operands.get(i)) instanceof Value.Scalar operand) {
        code = code.then(i == 0 ? "" : separator).then(operand.code());
      } else {
        valid = false;
      }
    }
    return valid ? new Value.Scalar(code.then(suffix), false) : Value.INVALID;
  }

  private Value refuse(ExpressionTree tree) {
    return errors.report(tree, Problem.EXPRESSION, "a value");
  }
}
