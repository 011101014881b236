package dev.maskfuse.processor.parse;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Hints;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Overloads;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeMirror;

/** Finds the method that a call means, and refuses a call that Java might read otherwise. */
final class CallResolver {
  private final Program program;

  CallResolver(Program program) {
    this.program = program;
  }

  /** Takes the best method of the first tier that has one for the arguments. */
  Optional<Call> resolve(
      ExpressionTree tree,
      String name,
      List<List<Names.Member<ExecutableElement>>> tiers,
      BooleanSupplier mayGrow,
      Optional<TypeMirror> receiver,
      List<Value> arguments,
      List<? extends ExpressionTree> trees) {
    if (arguments.contains(Value.INVALID)) {
      return Optional.empty();
    }
    List<TypeMirror> types = arguments.stream().map(program.typing::typeOf).toList();
    program.errors.provisional |=
        types.stream()
            .flatMap(type -> program.typing.classesOf(type).stream())
            .anyMatch(program.typing.classes::lacksAncestor);
    List<TypeMirror> declared =
        IntStream.range(0, types.size())
            .mapToObj(i -> program.declared.of(trees.get(i)).orElse(types.get(i)))
            .toList();
    for (List<Names.Member<ExecutableElement>> tier : tiers) {
      List<Names.Member<ExecutableElement>> visible =
          tier.stream().filter(program.frame.names::isVisible).toList();
      Optional<Overloads.Choice> choice =
          new Overloads(program.typing, receiver, types).choose(visible);
      if (choice.isPresent()
          && !declared.equals(types)
          && new Overloads(program.typing, receiver, declared)
              .choose(visible)
              .filter(meant -> !meant.equals(choice.get()))
              .isPresent()) {
        program.errors.report(
            tree,
            Problem.EXPRESSION,
            "a call, since its overload depends on an argument of type Rows or of a generic type");
        return Optional.empty();
      }
      if (choice.isPresent()) {
        program.errors.provisional |= Signatures.isIncomplete(choice.get().member().element());
        Call call =
            new Call(tree, name, choice.get().member(), choice.get().spread(), arguments, trees);
        program.unboxing.apply(arguments, trees, i -> call.parameter(i).getKind().isPrimitive());
        return Optional.of(call);
      }
    }

    if (receiver.isEmpty() && program.errors.isRefused(name)) {
      return Optional.empty();
    }
    String signature =
        types.stream().map(Typing::simpleName).collect(Collectors.joining(", ", name + "(", ")"));
    String owner = receiver.map(type -> Typing.simpleName(type) + ".").orElse("");
    String hint =
        new Hints(program.typing)
            .forCall(
                name,
                tree instanceof MethodInvocationTree call
                    && call.getMethodSelect() instanceof IdentifierTree,
                receiver,
                tiers.stream()
                    .flatMap(List::stream)
                    .filter(program.frame.names::isVisible)
                    .toList(),
                types);
    program.errors.noMethod(tree, owner + signature, hint, mayGrow.getAsBoolean());
    return Optional.empty();
  }

  List<Names.Member<ExecutableElement>> methodsOf(TypeMirror type, String name) {
    return program.typing.classesOf(type).stream()
        .flatMap(owner -> program.typing.classes.methods(owner, name).stream())
        .toList();
  }

  /**
   * Refuses a call whose receiver has a narrower type here than in Java, if that picks another
   * method.
   */
  boolean isMeant(Call call, ExpressionTree receiver) {
    Optional<TypeMirror> declared = program.declared.of(receiver);
    List<TypeMirror> types = call.arguments().stream().map(program.typing::typeOf).toList();
    boolean same =
        declared
            .flatMap(
                type ->
                    new Overloads(program.typing, declared, types)
                        .choose(methodsOf(type, call.name())))
            .map(choice -> choice.member().element())
            .map(
                meant ->
                    meant.equals(call.method())
                        || program.typing.classes.elements.overrides(
                            call.method(), meant, call.member().via()))
            .orElse(true);
    if (!same) {
      program.errors.report(
          call.tree(),
          Problem.EXPRESSION,
          "a call, since its overload depends on a receiver of a generic type");
    }
    return same;
  }
}
