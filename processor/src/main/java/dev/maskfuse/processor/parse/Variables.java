package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.Rows;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Declares and assigns the program's variables. Each new value gets a new variable of the kernel.
 */
final class Variables {
  private final Program program;

  Variables(Program program) {
    this.program = program;
  }

  void declare(VariableTree tree) {
    Frame frame = program.frame;
    String name = tree.getName().toString();
    Optional<TypeMirror> type = program.declared.spelledType(tree).flatMap(program.declared::exact);
    frame.variables.put(name, new Frame.Variable(type, Value.NOTHING));
    ExpressionTree initialiser = tree.getInitializer();
    boolean isFinal =
        tree.getModifiers().getFlags().contains(Modifier.FINAL)
            || (tree.getType() != null && Lombok.isVal(tree.getType(), frame.names));
    if (Lombok.cleansUp(tree.getModifiers(), frame.names)) {
      program.errors.report(tree, Problem.CLEANUP, name);
    }
    frame.constants.remove(name);
    if (initialiser == null) {
      program.declared.declare(tree);
      return;
    }
    Value value =
        initialiser instanceof NewArrayTree array && array.getType() == null
            ? program.expressions.newArray(array, type)
            : program.expressions.parse(initialiser);
    program.declared.declare(tree);
    boolean isConstant = isFinal && program.conditionals.isConstant(initialiser);
    if (isConstant) {
      frame.constants.add(name);
    }
    if (type.isEmpty() && value instanceof Value.Java java) {
      frame.variables.put(name, new Frame.Variable(Optional.of(java.type()), Value.NOTHING));
    }
    assign(name, value, initialiser, isConstant);
    if (name.isEmpty()) {
      // An unnamed variable has no scope, and the next one is not an assignment to it.
      frame.variables.remove(name);
    }
  }

  /** Assigns a variable of the current frame, and returns its new value. */
  Value assign(String name, Value value, Tree at) {
    return assign(name, value, at, /* isConstant= */ false);
  }

  private Value assign(String name, Value value, Tree at, boolean isConstant) {
    Frame frame = program.frame;
    Optional<TypeMirror> declared = frame.get(name).type();
    String wanted = name.equals(Frame.RESULT) ? frame.method.getSimpleName().toString() : name;
    Value stored = value;
    if (value.equals(Value.NOTHING)) {
      stored = program.errors.report(at, Problem.TYPE, "this has no value");
    } else if (value instanceof Value.Java java) {
      // A helper's variable that has no type is generic, and so holds an object.
      TypeMirror type = declared.orElseGet(() -> program.typing.boxed(java.type()));
      // Rows could be either of a mask and a plane, so a plane keeps its own type.
      stored =
          store(java, TypeParts.is(type, Rows.class) ? java.type() : type, wanted, at, isConstant);
    } else if (value instanceof Value.Symbol
        && declared.filter(t -> !TypeParts.isSymbolic(t)).isPresent()) {
      stored = program.errors.refuse(value, at, "a value of type " + declared.get());
    }
    frame.set(name, stored);
    return stored;
  }

  private Value store(
      Value.Java value, TypeMirror type, String wanted, Tree at, boolean isConstant) {
    if (TypeParts.isSymbolic(type) || type.getKind() == TypeKind.NULL) {
      return program.errors.refuse(value, at, "a mask");
    }
    Optional<Element> hidden = program.frame.names.hiddenClassIn(type);
    if (hidden.isPresent()) {
      return program.errors.report(at, Problem.PRIVATE, hidden.get());
    }
    // A constant is copied, since the compiler would otherwise fold what the program computes.
    if (value.form() == Value.Form.VARIABLE
        && program.typing.isSame(value.type(), type)
        && !program.steps.isConstant(value)) {
      return program.terminals.wasLast(at) && program.steps.isLastResult(value)
          ? program.steps.renameLastResult(value, wanted)
          : value;
    }
    return convert(value, type, at)
        .<Value>map(code -> program.steps.declare(type, wanted, code, isConstant))
        .orElse(Value.INVALID);
  }

  /** Returns code that can be assigned to a type, or reports why there is none. */
  Optional<Code> convert(Value value, TypeMirror type, Tree at) {
    Typing typing = program.typing;
    if (value instanceof Value.Java java) {
      if (typing.isAssignable(java.type(), type)) {
        return Optional.of(java.code());
      }
      // Java narrows constants, which the kernel's copies of the variables may no longer be.
      Optional<TypeMirror> narrow = typing.unboxed(type).filter(Typing::isNarrow);
      if (narrow.isPresent() && typing.isAssignable(java.type(), typing.of(TypeKind.INT))) {
        return Optional.of(Operators.cast(narrow.get(), java).code());
      }
    }
    if (value instanceof Value.Symbol) {
      program.errors.refuse(value, at, "a value of type " + type);
    } else if (!value.equals(Value.INVALID)) {
      program.errors.report(at, Problem.TYPE, typing.typeOf(value) + " is not " + type);
    }
    return Optional.empty();
  }

  /** Evaluates some code now, as a type, unless it is already a variable or a constant number. */
  Value.Java stable(Value.Java value, TypeMirror type, Tree at, String otherwise) {
    boolean primitive = type.getKind().isPrimitive();
    if (primitive
        ? value.isStable() && value.type().getKind().isPrimitive()
        : value.form() == Value.Form.VARIABLE) {
      return value;
    }
    return program.steps.declare(
        type, primitive ? otherwise : VariableNames.ofValue(at, otherwise), value.code());
  }
}
