package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Writes one kernel: the method that users call, and the members that it needs. */
final class KernelWriter {
  private final Body body;
  private final String program;
  private final KernelSize size;
  private final Identifiers members;
  private final Identifiers names;
  private final List<MethodSpec> helpers = new ArrayList<>();
  private final List<TypeSpec> innerClasses = new ArrayList<>();

  private KernelWriter(Body body, String program, KernelSize size, Identifiers members) {
    this.body = body;
    this.program = program;
    this.size = size;
    this.members = members;
    names = new Identifiers(body.variables());
  }

  /** Adds a kernel to a class, whose private members take their names from {@code members}. */
  static void write(
      KernelClass.Kernel kernel, KernelSize size, Identifiers members, TypeSpec.Builder type) {
    MethodSpec signature = KernelSignature.of(kernel);
    MethodSpec.Builder entry = signature.toBuilder().addJavadoc(KernelDoc.of(kernel, signature));
    if (kernel.body().isEmpty()) {
      String reason = "The mask program did not compile";
      type.addMethod(entry.addStatement("throw new $T($S)", AssertionError.class, reason).build());
      return;
    }
    KernelWriter writer = new KernelWriter(kernel.body().get(), signature.name, size, members);
    List<Step> steps = new ArrayList<>(writer.body.steps());
    steps.remove(new Step.Return(Optional.empty()));
    List<Statement> code = Hoisting.apply(writer.statements(steps), writer.body.escaping());
    if (size.fits(writer.body)) {
      entry.addCode(Statement.render(code));
    } else {
      String name = members.fresh(Identifiers.capitalised(signature.name) + "Call");
      CallClass call = new CallClass(signature, name, writer.names, size);
      entry.addCode(call.entry());
      type.addType(call.type(code, writer.innerClasses));
    }
    type.addMethod(entry.build()).addMethods(writer.helpers);
  }

  private List<Statement> statements(List<Step> steps) {
    Statements code = new Statements();
    Set<String> opened = Set.of();
    Set<Integer> needless = new HashSet<>();
    // Opening an operand checks it for null, which is soon enough if nothing can fail in between.
    for (int i = steps.size() - 1; i >= 0; i--) {
      Step step = steps.get(i);
      if (step instanceof Step.Evaluate next) {
        opened = Operands.alwaysOpened(next.evaluation());
      } else if (step instanceof Step.NonNull operand && opened.contains(operand.name())) {
        needless.add(i);
      } else if (!(step instanceof Step.NonNull
          || step instanceof Step.Planes
          || step instanceof Step.Values)) {
        opened = Set.of();
      }
    }
    IntStream.range(0, steps.size())
        .filter(i -> !needless.contains(i))
        .forEach(i -> write(steps.get(i), code));
    return code.list();
  }

  private void write(Step step, Statements code) {
    if (step instanceof Step.Local local) {
      code.add(
          new Statement.Declare(
              local.isFinal(),
              TypeName.get(local.type()),
              local.name(),
              Snippets.of(local.value())));
    } else if (step instanceof Step.Values array) {
      code.declareArray(
          TypeName.get(array.elementType()),
          array.name(),
          array.values().stream().map(Snippets::of).toList());
    } else if (step instanceof Step.NonNull operand) {
      code.requireNonNull(operand.name());
    } else if (step instanceof Step.Planes planes) {
      code.add("$1T.nonNull($2L, $2S)", Checks.class, planes.name());
    } else if (step instanceof Step.Call call) {
      code.add("$L", Snippets.of(call.call()));
    } else if (step instanceof Step.If choice) {
      code.add(
          new Statement.If(
              Snippets.of(choice.condition()),
              statements(choice.then()),
              statements(choice.otherwise())));
    } else if (step instanceof Step.Return exit) {
      code.add(new Statement.Return(exit.value().map(Snippets::of).orElse(CodeBlock.of(""))));
    } else if (step instanceof Step.Throw failure) {
      code.add(new Statement.Throw(Snippets.of(failure.exception())));
    } else {
      evaluate((Step.Evaluate) step, code);
    }
  }

  private void evaluate(Step.Evaluate step, Statements code) {
    Operands operands = new Operands(step.evaluation(), names.withOwnRoles(), code);
    TerminalWriter terminal = new TerminalWriter(operands, program, members, size);
    terminal
        .write()
        .ifPresent(
            result ->
                code.add(
                    step.variable().isPresent()
                        ? new Statement.Declare(
                            false, TypeName.get(step.type()), step.variable().get(), result)
                        : new Statement.Return(result)));
    helpers.addAll(terminal.helpers);
    innerClasses.addAll(terminal.innerClasses);
  }
}
