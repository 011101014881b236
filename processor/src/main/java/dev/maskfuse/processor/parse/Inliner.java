package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Value;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads a call of a helper as the helper's own statements. */
final class Inliner {
  /** Helpers that each call the next twice would otherwise take exponential time. */
  private static final int MAX_CALLS = 5_000;

  private final Program program;
  private int calls;

  Inliner(Program program) {
    this.program = program;
  }

  Value inline(Call call, Optional<Value.Java> receiver) {
    ExecutableElement helper = call.method();
    MethodTree tree =
        program.file.method(helper).filter(found -> found.getBody() != null).orElse(null);
    Errors errors = program.errors;
    if (program.frame.isWithin(helper)) {
      return errors.report(call.tree(), Problem.RECURSION, call.name());
    }
    if (canBeOverridden(helper)) {
      return errors.report(call.tree(), Problem.OVERRIDABLE, call.name());
    }
    if (tree == null) {
      return errors.report(call.tree(), Problem.PRIVATE, helper);
    }
    if (Signatures.locks(helper, tree)) {
      return errors.report(call.tree(), Problem.SYNCHRONIZED, "the helper " + call.name());
    }
    if (++calls > MAX_CALLS) {
      return calls > MAX_CALLS + 1
          ? Value.INVALID
          : errors.report(
              call.tree(),
              Problem.TOO_LARGE,
              "It inlines over " + MAX_CALLS + " calls. Keep shared masks in locals");
    }
    if (mixesNumbers(call)) {
      return errors.report(
          call.tree(),
          Problem.EXPRESSION,
          "a call, since its generic arguments are numbers of different types");
    }
    Optional<Element> hidden =
        receiver.flatMap(on -> program.frame.names.hiddenClassIn(Enclosing.type(helper).asType()));
    if (hidden.isPresent()) {
      return errors.report(call.tree(), Problem.PRIVATE, hidden.get());
    }
    Optional<Value.Java> self = receiver.map(on -> asOwner(on, call));
    Frame caller = program.frame;
    program.frame =
        new Frame(
            helper,
            program.file.names(Enclosing.type(helper)),
            self.filter(on -> !call.member().isStatic()),
            caller);
    bindParameters(call);
    program.frame.self.ifPresent(on -> program.steps.requireNonNull(on.name()));
    declare(Frame.RESULT, helper.getReturnType());
    program.frame.variables.put(
        Frame.RETURNED, new Frame.Variable(Optional.empty(), program.typing.no));
    program.lombok.checkParameters();
    program.statements.block(tree.getBody().getStatements());
    Value result = program.frame.get(Frame.RESULT).value();
    program.frame = caller;
    return program.steps.current().ended ? Value.INVALID : result;
  }

  /** An inherited helper must not see the fields and overloads that a subclass adds. */
  private Value.Java asOwner(Value.Java receiver, Call call) {
    TypeMirror type =
        program.typing.members.asSupertype(receiver.type(), Enclosing.type(call.method()));
    return program.typing.isSame(type, receiver.type())
        ? program.variables.stable(receiver, type, call.tree(), "target")
        : program.steps.declare(type, "base", receiver.code());
  }

  /** The helper would never promote these, but its inlined copy could. */
  private boolean mixesNumbers(Call call) {
    return IntStream.range(0, call.arguments().size())
            .filter(i -> call.parameter(i).getKind() == TypeKind.TYPEVAR)
            .mapToObj(i -> program.typing.unboxed(program.typing.typeOf(call.arguments().get(i))))
            .flatMap(Optional::stream)
            .map(TypeMirror::getKind)
            .distinct()
            .count()
        > 1;
  }

  private void bindParameters(Call call) {
    List<? extends VariableElement> parameters = call.method().getParameters();
    for (int i = 0; i < parameters.size(); i++) {
      String name = parameters.get(i).getSimpleName().toString();
      TypeMirror type = parameters.get(i).asType();
      declare(name, type);
      if (call.spread() && i == parameters.size() - 1) {
        program.variables.assign(name, gather(call, i, type), call.tree());
      } else {
        program.variables.assign(name, call.arguments().get(i), call.trees().get(i));
      }
    }
  }

  /** A generic variable takes the type of its value. */
  private void declare(String name, TypeMirror type) {
    Optional<TypeMirror> known =
        Optional.of(type).filter(declared -> !TypeParts.isGeneric(declared));
    program.frame.variables.put(name, new Frame.Variable(known, Value.NOTHING));
    program.frame.declaredTypes.put(name, type);
  }

  /** Returns the array for a variable-arity parameter. */
  private Value gather(Call call, int from, TypeMirror type) {
    int to = call.arguments().size();
    TypeMirror erased = program.typing.erasure(type);
    Code start = Code.of("new ").then(Code.of(erased)).then(" {");
    if (TypeParts.symbolicTypeIn(type).isPresent()) {
      return program.expressions.repeated(start, erased, call.tree());
    }
    return program
        .expressions
        .code(call.arguments().subList(from, to), call.trees().subList(from, to))
        .map(
            values ->
                program.expressions.repeated(
                    start.then(ExpressionParser.list(values)).then("}"), erased, call.tree()))
        .orElse(Value.INVALID);
  }

  /** An enum is final unless its constants have bodies. */
  private static boolean canBeOverridden(ExecutableElement method) {
    TypeElement owner = Enclosing.type(method);
    return Collections.disjoint(
            method.getModifiers(), Set.of(Modifier.PRIVATE, Modifier.STATIC, Modifier.FINAL))
        && !owner.getModifiers().contains(Modifier.FINAL)
        && owner.getKind() != ElementKind.RECORD;
  }
}
