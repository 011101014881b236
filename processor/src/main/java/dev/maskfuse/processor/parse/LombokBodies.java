package dev.maskfuse.processor.parse;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import dev.maskfuse.processor.host.Lombok;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Accounts for the code that Lombok puts around a body, which the source text lacks. */
final class LombokBodies {
  private final Program program;

  LombokBodies(Program program) {
    this.program = program;
  }

  /**
   * Reads the checks of {@code @NonNull} parameters. They come from the compiler's own tree, since
   * {@code lombok.config} chooses their form. A mask is never null, and needs none.
   */
  void checkParameters() {
    Frame frame = program.frame;
    List<String> messages =
        frame.method.getParameters().stream()
            .filter(Lombok::checksForNull)
            .map(parameter -> parameter.getSimpleName().toString())
            .filter(name -> frame.get(name).value() instanceof Value.Java)
            .map(name -> '"' + name + " is marked non-null but is null\"")
            .toList();
    if (messages.isEmpty()) {
      return;
    }
    program.statements.block(
        program.file.rewritten(frame.method).map(MethodTree::getBody).stream()
            .flatMap(LombokBodies::statementsOf)
            .takeWhile(check -> check.toString().contains(" is marked non-null but is null\""))
            .filter(check -> messages.stream().anyMatch(check.toString()::contains))
            .filter(check -> !(check instanceof AssertTree))
            .limit(messages.size())
            .toList());
  }

  /** Looks inside the {@code try} of {@code @SneakyThrows}. */
  private static Stream<? extends StatementTree> statementsOf(BlockTree block) {
    List<? extends StatementTree> statements = block.getStatements();
    return statements.size() == 1 && statements.get(0) instanceof TryTree wrapper
        ? statementsOf(wrapper.getBlock())
        : statements.stream();
  }

  /**
   * Checks what a call declares. A type variable is taken to be each exception among the arguments.
   */
  void mayThrow(Call call) {
    Typing typing = program.typing;
    for (TypeMirror thrown : call.method().getThrownTypes()) {
      if (thrown.getKind() != TypeKind.TYPEVAR) {
        mayThrow(thrown, call.tree());
        continue;
      }
      call.arguments().stream()
          .map(typing::typeOf)
          .filter(type -> typing.is(type, Throwable.class))
          .forEach(type -> mayThrow(type, call.tree()));
    }
  }

  /** Refuses a checked exception that only {@code @SneakyThrows} lets out of the program. */
  void mayThrow(TypeMirror exception, Tree at) {
    Frame outermost = program.frame;
    boolean sneaky = false;
    for (Frame frame = outermost; frame != null; frame = frame.caller) {
      sneaky |= Lombok.throwsSneakily(frame.method);
      outermost = frame;
    }
    if (sneaky && exception.getKind() != TypeKind.NULL && !allows(outermost.method, exception)) {
      program.errors.report(at, Problem.SNEAKY_THROWS, Typing.simpleName(exception));
    }
  }

  private boolean allows(ExecutableElement method, TypeMirror exception) {
    Typing typing = program.typing;
    return typing.is(exception, RuntimeException.class)
        || typing.is(exception, Error.class)
        || method.getThrownTypes().stream().anyMatch(type -> typing.isAssignable(exception, type));
  }
}
