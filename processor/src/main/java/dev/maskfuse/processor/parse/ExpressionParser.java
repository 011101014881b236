package dev.maskfuse.processor.parse;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads any expression, in Java's order of evaluation. */
final class ExpressionParser {
  private final Program program;

  ExpressionParser(Program program) {
    this.program = program;
  }

  static ExpressionTree unwrap(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree inner ? unwrap(inner.getExpression()) : tree;
  }

  Value parse(ExpressionTree tree) {
    if (tree instanceof LiteralTree literal) {
      return program.typing.constant(literal.getValue());
    }
    if (tree instanceof BinaryTree binary) {
      return program.operators.binary(binary);
    }
    if (tree instanceof UnaryTree unary) {
      return program.operators.unary(unary);
    }
    if (tree instanceof CompoundAssignmentTree update) {
      return program.operators.update(update);
    }
    return switch (tree.getKind()) {
      case PARENTHESIZED -> bracketed(parse(unwrap(tree)));
      case IDENTIFIER -> program.fields.identifier((IdentifierTree) tree);
      case MEMBER_SELECT -> program.fields.select((MemberSelectTree) tree);
      case METHOD_INVOCATION -> program.calls.parse((MethodInvocationTree) tree);
      case NEW_CLASS -> program.calls.construct((NewClassTree) tree);
      case NEW_ARRAY -> newArray((NewArrayTree) tree, Optional.empty());
      case ARRAY_ACCESS -> element((ArrayAccessTree) tree);
      case TYPE_CAST -> cast((TypeCastTree) tree);
      case CONDITIONAL_EXPRESSION -> program.conditionals.parse((ConditionalExpressionTree) tree);
      case ASSIGNMENT -> program.operators.assign((AssignmentTree) tree);
      default -> {
        program.errors.skip(tree);
        yield program.errors.report(tree, Problem.EXPRESSION, "a value");
      }
    };
  }

  private static Value bracketed(Value value) {
    return value instanceof Value.Java java && !java.isStable()
        ? Value.Java.computed(Code.of("(").then(java.code()).then(")"), java.type())
        : value;
  }

  List<Value> parseAll(List<? extends ExpressionTree> trees) {
    return parseAfter(List.of(), List.of(), trees);
  }

  /**
   * Reads operands from left to right, after some that have just been read. Where one needs steps
   * of its own, the code of those before it is first evaluated into variables.
   */
  List<Value> parseAfter(
      List<Value> first, List<? extends Tree> firstTrees, List<? extends ExpressionTree> rest) {
    List<Tree> trees = Stream.<Tree>concat(firstTrees.stream(), rest.stream()).toList();
    List<Value> values = new ArrayList<>(first);
    Steps steps = program.steps;
    trees.forEach(program.unboxing::reset);
    int settled = 0;
    for (ExpressionTree tree : rest) {
      int position = steps.current().steps.size();
      Value value = parse(tree);
      if (steps.current().steps.size() > position) {
        for (; settled < values.size(); settled++) {
          if (values.get(settled) instanceof Value.Java java && !java.isStable()) {
            values.set(
                settled,
                steps.declareAt(
                    position++, java, VariableNames.ofValue(trees.get(settled), "value")));
          }
          program.unboxing.noteLaterSteps(trees.get(settled), position);
        }
      }
      values.add(value);
    }
    return values;
  }

  /** Returns the operands if they are all code, and otherwise reports those that are not. */
  Optional<List<Value.Java>> code(List<Value> values, List<? extends Tree> trees) {
    List<Value.Java> code = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i) instanceof Value.Java java) {
        code.add(java);
      } else {
        program.errors.refuse(values.get(i), trees.get(i), "a number or an object");
      }
    }
    return code.size() == values.size() ? Optional.of(code) : Optional.empty();
  }

  Optional<List<Value.Java>> code(List<? extends ExpressionTree> trees) {
    return code(parseAll(trees), trees);
  }

  static Code list(List<Value.Java> values) {
    return Code.join(", ", values.stream().map(Value.Java::code).toList());
  }

  private Value element(ArrayAccessTree tree) {
    List<Value.Java> parts = code(List.of(tree.getExpression(), tree.getIndex())).orElse(null);
    if (parts == null) {
      return Value.INVALID;
    }
    TypeMirror array = parts.get(0).type();
    if (array.getKind() != TypeKind.ARRAY) {
      return program.errors.report(tree, Problem.TYPE, array + " is not an array");
    }
    if (program
        .variables
        .convert(parts.get(1), program.typing.of(TypeKind.INT), tree.getIndex())
        .isEmpty()) {
      return Value.INVALID;
    }
    Code code = parts.get(0).code().then("[").then(parts.get(1).code()).then("]");
    return repeated(code, ((ArrayType) array).getComponentType(), tree);
  }

  /** Returns the result of some code, unless the kernel could not hold it. */
  Value repeated(Code code, TypeMirror type, Tree at) {
    if (TypeParts.classesIn(type).anyMatch(found -> found.asType().getKind() == TypeKind.ERROR)) {
      return program.errors.unknownClass(at, type);
    }
    Optional<String> symbolic = TypeParts.symbolicTypeIn(type);
    if (symbolic.isPresent()) {
      return program.errors.report(
          at,
          symbolic.get().equals("Aggregate") ? Problem.AGGREGATES : Problem.CALL,
          "a value of type " + type);
    }
    Optional<Element> hidden = program.frame.names.hiddenClassIn(type);
    return hidden.isPresent()
        ? program.errors.report(at, Problem.PRIVATE, hidden.get())
        : Value.Java.computed(code, type);
  }

  private Value cast(TypeCastTree tree) {
    Value value = parse(tree.getExpression());
    TypeMirror type = program.frame.names.typeOf(tree.getType()).orElse(null);
    if (type == null) {
      return program
          .declared
          .unknownClassIn(tree.getType())
          .map(name -> program.errors.unknownClass(name, name))
          .orElseGet(() -> program.errors.refuse(value, tree, "a value of type " + tree.getType()));
    }
    program.declared.note(tree, type);
    if (value instanceof Value.Java java && !program.typing.isCastable(java.type(), type)) {
      return program.errors.report(tree, Problem.TYPE, java.type() + " is not " + type);
    }
    if (value instanceof Value.Java java && !TypeParts.isSymbolic(type)) {
      return program.typing.isSame(type, java.type())
          ? java
          : repeated(Operators.cast(type, java).code(), type, tree);
    }
    return TypeParts.isSymbolic(type)
        ? value
        : program.errors.refuse(value, tree, "a value of type " + type);
  }

  /** Reads an array of one dimension. A bare initialiser takes its variable's type. */
  Value newArray(NewArrayTree tree, Optional<TypeMirror> declared) {
    Optional<TypeMirror> element =
        tree.getType() != null
            ? program.frame.names.typeOf(tree.getType())
            : declared
                .filter(type -> type.getKind() == TypeKind.ARRAY)
                .map(type -> ((ArrayType) type).getComponentType());
    if (element.isEmpty()
        || element.get().getKind() == TypeKind.ARRAY
        || tree.getDimensions().size() > 1) {
      return program.errors.report(tree, Problem.EXPRESSION, "an array");
    }
    boolean listed = tree.getInitializers() != null;
    Code start = Code.of("new ").then(Code.of(element.get())).then(listed ? "[] {" : "[");
    TypeMirror type = program.typing.arrayOf(element.get());
    if (TypeParts.symbolicTypeIn(type).isPresent()) {
      return repeated(start, type, tree);
    }
    List<? extends ExpressionTree> trees = listed ? tree.getInitializers() : tree.getDimensions();
    TypeMirror wanted = listed ? element.get() : program.typing.of(TypeKind.INT);
    List<Value> values = parseAll(trees);
    program.unboxing.apply(values, trees, i -> wanted.getKind().isPrimitive());
    List<Code> parts = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      program.variables.convert(values.get(i), wanted, trees.get(i)).ifPresent(parts::add);
    }
    return parts.size() < values.size()
        ? Value.INVALID
        : repeated(start.then(Code.join(", ", parts)).then(listed ? "}" : "]"), type, tree);
  }
}
