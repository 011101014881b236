package dev.maskfuse.processor.parse;

import com.sun.source.tree.MethodTree;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Enclosing;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Reads one program by running it on symbols. Masks become the optimiser's graph, helpers are
 * inlined, and everything else becomes steps that the kernel repeats. This holds the parsers, which
 * call one another, and their state.
 */
final class Program {
  final Typing typing;
  final SourceFile file;
  final Errors errors;
  final Steps steps;
  final Slots slots;
  final Choices choices = new Choices();
  final ArrayCaptures arrays;
  final Unboxing unboxing;

  final StatementParser statements = new StatementParser(this);
  final ExpressionParser expressions = new ExpressionParser(this);
  final Operators operators = new Operators(this);
  final Variables variables = new Variables(this);
  final DeclaredTypes declared = new DeclaredTypes(this);
  final Conditionals conditionals = new Conditionals(this);
  final Forks forks = new Forks(this);
  final FieldParser fields = new FieldParser(this);
  final CallParser calls = new CallParser(this);
  final Inliner inliner = new Inliner(this);
  final MaskParser masks = new MaskParser(this);
  final PredicateParser predicates = new PredicateParser(this);
  final TerminalParser terminals = new TerminalParser(this);
  final LombokBodies lombok = new LombokBodies(this);

  /** The names of the kernel's parameters, with any receiver first. */
  final List<String> parameters = new ArrayList<>();

  Frame frame;

  /** Binds the parameters. See {@link ArrayCaptures} for {@code copiesArrays}. */
  Program(
      ExecutableElement method,
      Typing typing,
      SourceFile file,
      Errors errors,
      boolean copiesArrays) {
    this.typing = typing;
    this.file = file;
    this.errors = errors;
    TypeElement owner = Enclosing.type(method);
    Names names = file.names(owner);
    steps = new Steps(names::isObscurable);
    slots = new Slots(steps);
    unboxing = new Unboxing(steps);
    arrays = new ArrayCaptures(steps, copiesArrays);
    method.getParameters().forEach(p -> parameters.add(steps.fresh(p.getSimpleName().toString())));
    Optional<Value.Java> self =
        method.getModifiers().contains(Modifier.STATIC)
            ? Optional.empty()
            : Optional.of(Steps.variable(steps.fresh("self"), owner.asType()));
    frame = new Frame(method, names, self, null);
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
    frame.self.ifPresent(self -> steps.requireNonNull(self.name()));
    lombok.checkParameters();
    statements.block(tree.getBody().getStatements());
    Body body = new Body(file.linesOf(tree), steps.names, steps.escaping, steps.current().steps);
    if (errors.any()) {
      return Optional.empty();
    }
    if (body.evaluations().isEmpty()) {
      errors.report(tree, Problem.TERMINAL);
    } else if (!steps.current().ended && frame.method.getReturnType().getKind() != TypeKind.VOID) {
      errors.report(tree, Problem.TYPE, "it can end without returning a value");
    } else if (!KernelSize.JIT.fits(body)) {
      KernelSize.obstacle(body).ifPresent(fix -> errors.report(tree, Problem.TOO_LARGE, fix));
    }
    return errors.any() ? Optional.empty() : Optional.of(body);
  }
}
