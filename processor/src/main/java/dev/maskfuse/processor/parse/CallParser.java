package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParameterizedTypeTree;
import dev.maskfuse.dsl.Aggregate;
import dev.maskfuse.dsl.Masks;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.TypeParts;
import dev.maskfuse.processor.resolve.Value;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.RowCursor;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Reads calls: it lowers, inlines or repeats each. */
final class CallParser {
  private final Program program;

  CallParser(Program program) {
    this.program = program;
  }

  /** A chain of calls is a loop, so its length is no limit. */
  Value parse(MethodInvocationTree last) {
    Deque<MethodInvocationTree> chain = new ArrayDeque<>();
    MethodInvocationTree first = last;
    while (first.getMethodSelect() instanceof MemberSelectTree select
        && select.getExpression() instanceof MethodInvocationTree earlier) {
      chain.push(first);
      first = earlier;
    }
    Value value = first(first);
    for (MethodInvocationTree call : chain) {
      value = on(value, call);
    }
    return value;
  }

  private Value first(MethodInvocationTree tree) {
    String name = Call.nameOf(tree);
    List<List<Names.Member<ExecutableElement>>> tiers;
    BooleanSupplier mayGrow;
    if (tree.getMethodSelect() instanceof MemberSelectTree select) {
      Optional<TypeElement> type = program.fields.className(select.getExpression());
      if (type.isEmpty()) {
        return on(program.expressions.parse(select.getExpression()), tree);
      }
      tiers = List.of(program.typing.classes.methods(type.get(), name));
      mayGrow = () -> program.typing.classes.mayGrow(type.get());
    } else {
      tiers = program.frame.names.methods(name);
      mayGrow = program.frame.names::mayGrow;
    }
    boolean withLambda =
        LambdaParser.endsInOne(tree)
            && tiers.stream()
                .filter(tier -> !tier.isEmpty())
                .limit(1)
                .flatMap(List::stream)
                .allMatch(member -> isFactory(member.element()));
    Call call =
        program
            .resolver
            .resolve(
                tree,
                name,
                tiers,
                mayGrow,
                Optional.empty(),
                withLambda
                    ? program.lambdas.arguments(tree)
                    : program.expressions.parseAll(tree.getArguments()),
                tree.getArguments())
            .orElse(null);
    if (call == null) {
      return Value.INVALID;
    }
    if (call.member().isStatic()) {
      if (TypeParts.is(Enclosing.type(call.method()).asType(), Aggregate.class)) {
        return program.aggregates.factory(call);
      }
      return isFactory(call.method())
          ? program.masks.factory(call)
          : invoke(call, Optional.empty());
    }
    return program.fields.receiverFor(call.member(), tree) instanceof Value.Java self
        ? invoke(call, Optional.of(self))
        : Value.INVALID;
  }

  private static boolean isFactory(ExecutableElement method) {
    return TypeParts.is(Enclosing.type(method).asType(), Masks.class);
  }

  private Value on(Value target, MethodInvocationTree tree) {
    String name = Call.nameOf(tree);
    ExpressionTree receiverTree = ((MemberSelectTree) tree.getMethodSelect()).getExpression();
    List<Value> values =
        program.expressions.parseAfter(List.of(target), List.of(receiverTree), tree.getArguments());
    Value receiver = values.get(0);
    if (receiver instanceof Value.Missing) {
      return program.errors.refuse(receiver, receiverTree, "an object");
    }
    TypeMirror type = program.typing.typeOf(receiver);
    if (type.getKind() == TypeKind.ARRAY && name.equals("clone") && values.size() == 1) {
      return Value.Java.computed(((Value.Java) receiver).code().then(".clone()"), type);
    }
    List<Names.Member<ExecutableElement>> methods = program.resolver.methodsOf(type, name);
    Optional<TypeElement> extension =
        Lombok.extension(program.frame.method, type, name, !methods.isEmpty(), program.typing);
    if (extension.isPresent() && !receiverTree.toString().equals("this")) {
      return program.errors.report(
          tree, Problem.EXTENSION_METHOD, extension.get().getSimpleName(), name);
    }
    return program
        .resolver
        .resolve(
            tree,
            name,
            List.of(methods),
            () -> program.typing.classesOf(type).stream().anyMatch(program.typing.classes::mayGrow),
            Optional.of(type),
            values.subList(1, values.size()),
            tree.getArguments())
        .filter(
            call ->
                receiver instanceof Value.Symbol || program.resolver.isMeant(call, receiverTree))
        .map(
            call ->
                receiver instanceof Value.Rows mask
                    ? program.masks.method(mask, call)
                    : receiver instanceof Value.Java java
                        ? invoke(call, Optional.of(java))
                        : program.aggregates.method(receiver, call))
        .orElse(Value.INVALID);
  }

  Value construct(NewClassTree tree) {
    if (tree.getClassBody() != null
        || tree.getEnclosingExpression() != null
        || tree.getIdentifier() instanceof ParameterizedTypeTree) {
      return program.errors.report(tree, Problem.EXPRESSION, "a value");
    }
    List<Value> arguments = program.expressions.parseAll(tree.getArguments());
    TypeElement type = program.frame.names.type(tree.getIdentifier()).orElse(null);
    if (type == null) {
      return program.errors.unknownClass(tree.getIdentifier(), tree.getIdentifier());
    }
    if (Enclosing.isInner(type)) {
      return program.errors.report(
          tree, Problem.EXPRESSION, "a value, since the kernel lacks its outer object");
    }
    List<Names.Member<ExecutableElement>> constructors =
        ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
            .map(found -> new Names.Member<>(found, type))
            .toList();
    return program
        .resolver
        .resolve(
            tree,
            type.getSimpleName().toString(),
            List.of(constructors),
            () -> program.typing.classes.mayGrow(type),
            Optional.empty(),
            arguments,
            tree.getArguments())
        .map(call -> repeat(call, Code.of("new ").then(Code.of(type.asType())), type.asType()))
        .orElse(Value.INVALID);
  }

  private Value invoke(Call call, Optional<Value.Java> receiver) {
    ExecutableElement method = call.method();
    Names names = program.frame.names;
    program.declared.noteTypeArgument(call);
    boolean masks =
        call.arguments().stream().anyMatch(Value.Symbol.class::isInstance)
            || TypeParts.isSymbolic(method.getReturnType());
    if (names.isOwn(method) && (masks || !names.isAccessible(call.member()))) {
      if (!TypeParts.isGeneric(method.getReturnType())) {
        program.declared.note(call.tree(), method.getReturnType());
      }
      return program.inliner.inline(call, receiver);
    }
    if (masks) {
      return program.errors.report(call.tree(), Problem.CALL, "the method " + call.name());
    }
    TypeMirror type =
        program
            .typing
            .members
            .resultType(receiver.map(Value.Java::type), method, call.arguments())
            .orElse(null);
    if (type == null) {
      return program.errors.report(
          call.tree(), Problem.EXPRESSION, "a value, since its type is inferred");
    }
    return repeat(
        call,
        receiver
            .map(r -> r.code().then("." + call.name()))
            .orElseGet(() -> Code.member(call.member().via(), call.name())),
        type);
  }

  private Value repeat(Call call, Code callee, TypeMirror type) {
    if (!program.frame.names.isAccessible(call.member())) {
      return program.errors.report(call.tree(), Problem.PRIVATE, call.method());
    }
    program.lombok.mayThrow(call);
    if (mayWrite(call.method())) {
      program.arrays.exposeAll();
    }
    return program
        .expressions
        .code(call.arguments(), call.trees())
        .map(
            arguments ->
                program.expressions.repeated(
                    callee.then("(").then(ExpressionParser.list(arguments)).then(")"),
                    type,
                    call.tree()))
        .orElse(Value.INVALID);
  }

  /**
   * Arithmetic, and the queries of planes and lanes, are known to write to no array. A cursor may
   * run a predicate.
   */
  private static boolean mayWrite(ExecutableElement method) {
    TypeElement owner = Enclosing.type(method);
    boolean ours =
        owner.getQualifiedName().toString().startsWith(Plane.class.getPackageName())
            && !TypeParts.is(owner.asType(), RowCursor.class);
    return !TypeParts.is(owner.asType(), Math.class) && !(ours && method.getParameters().isEmpty());
  }
}
