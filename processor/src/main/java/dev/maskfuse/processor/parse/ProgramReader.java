package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import dev.maskfuse.processor.host.SourceFile;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.resolve.Names;
import dev.maskfuse.processor.resolve.Typing;
import dev.maskfuse.processor.resolve.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Reads one program from its parameters to its verdict, by running it on symbols. */
final class ProgramReader {
  /** The names of the kernel's parameters, with any receiver first. */
  final List<String> parameters = new ArrayList<>();

  final Program program;

  /** Binds the parameters. See {@link ArrayCaptures} for {@code copiesArrays}. */
  ProgramReader(
      ExecutableElement method,
      Typing typing,
      SourceFile file,
      Errors errors,
      boolean copiesArrays) {
    TypeElement owner = Enclosing.type(method);
    Names names = file.names(owner);
    Steps steps = new Steps(names::isObscurable);
    method.getParameters().forEach(p -> parameters.add(steps.fresh(p.getSimpleName().toString())));
    Optional<Value.Java> self =
        method.getModifiers().contains(Modifier.STATIC)
            ? Optional.empty()
            : Optional.of(Steps.variable(steps.fresh("self"), owner.asType()));
    Frame frame = new Frame(method, names, self, null);
    program = new Program(typing, file, errors, steps, frame, copiesArrays);
    for (int i = 0; i < parameters.size(); i++) {
      VariableElement parameter = method.getParameters().get(i);
      TypeMirror type = parameter.asType();
      frame.variables.put(
          parameter.getSimpleName().toString(),
          new Frame.Variable(Optional.of(type), Steps.variable(parameters.get(i), type)));
    }
    self.ifPresent(receiver -> parameters.add(0, receiver.name()));
  }

  /** Returns the body, unless it has errors. */
  Optional<Body> read(MethodTree tree) {
    program.frame.self.ifPresent(self -> program.steps.requireNonNull(self.name()));
    program.lombok.checkParameters();
    program.statements.block(tree.getBody().getStatements());
    Body body =
        new Body(
            program.file.linesOf(tree),
            program.steps.names,
            program.steps.escaping,
            program.steps.current().steps);
    if (program.errors.any()) {
      return Optional.empty();
    }
    if (body.evaluations().isEmpty()) {
      program.errors.report(tree, Problem.TERMINAL);
    } else if (!program.steps.current().ended
        && program.frame.method.getReturnType().getKind() != TypeKind.VOID) {
      program.errors.report(tree, Problem.TYPE, "it can end without returning a value");
    } else {
      KernelSize.obstacle(body)
          .ifPresent(fix -> program.errors.report(tree, Problem.TOO_LARGE, fix));
    }
    return program.errors.any() ? Optional.empty() : Optional.of(body);
  }
}
