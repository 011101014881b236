package dev.maskfuse.processor.source;

import com.squareup.javapoet.ArrayTypeName;
import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Size;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.runtime.Plane;
import dev.maskfuse.runtime.kernel.Checks;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.util.Elements;

/**
 * Writes one kernel. Its helpers are in local classes, where they belong to it alone and need no
 * Javadoc to pass doclint.
 */
final class KernelWriter {
  private final String program;
  private final KernelSize size;
  private final Identifiers names;
  private final Statements code = new Statements();
  private final Map<String, JavaPrinter.Declared> declared = new HashMap<>();
  private final List<TypeSpec> walks = new ArrayList<>();
  private final List<TypeSpec> expressions = new ArrayList<>();

  private KernelWriter(Body body, String program, KernelSize size) {
    this.program = program;
    this.size = size;
    names = new Identifiers(body.variables());
  }

  /** Adds a kernel to a class. */
  static void write(
      KernelClass.Kernel kernel,
      Elements elements,
      KernelSize size,
      boolean fieldDefaults,
      TypeSpec.Builder type) {
    MethodSpec signature = KernelSignature.of(kernel);
    MethodSpec.Builder method =
        signature.toBuilder().addJavadoc(KernelDoc.of(kernel, signature, elements));
    if (kernel.body().isEmpty()) {
      method.addStatement(
          "throw new $T($S)", AssertionError.class, "The mask program did not compile");
      type.addMethod(method.build());
      return;
    }
    Body body = kernel.body().get();
    KernelWriter writer = new KernelWriter(body, signature.name, size);
    JavaPrinter printer = new JavaPrinter(writer.declared);
    List<Step> steps = new ArrayList<>(body.steps());
    steps.remove(new Step.Return(Optional.empty()));
    List<Statement> statements =
        Hoisting.apply(writer.statements(steps), body.escaping(), writer.declared);
    List<TypeSpec> classes = writer.walks;
    CodeBlock entry;
    if (writer.expressions.isEmpty() && Size.WIDE.of(statements) <= size.maxBytes()) {
      entry = printer.print(statements);
    } else {
      CallClass call = new CallClass(signature, writer.names, printer, size);
      classes.add(call.type(statements, fieldDefaults).addTypes(writer.expressions).build());
      entry = call.entry();
    }
    for (TypeSpec local : classes) {
      method.addCode("$L\n", local);
      type.alwaysQualify(local.name);
    }
    type.addMethod(method.addCode(entry).build());
  }

  private List<Statement> statements(List<Step> steps) {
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
          || step instanceof Step.NonNullElements
          || step instanceof Step.Values)) {
        opened = Set.of();
      }
    }
    return code.block(
        () ->
            IntStream.range(0, steps.size())
                .filter(i -> !needless.contains(i))
                .forEach(i -> write(steps.get(i))));
  }

  private void write(Step step) {
    if (step instanceof Step.Local local) {
      code.declare(
          variable(local.name(), TypeName.get(local.type()), local.isConstant()),
          java(local.value()));
    } else if (step instanceof Step.Values array) {
      TypeName element = TypeName.get(array.elementType());
      Value.Local variable = variable(array.name(), ArrayTypeName.of(element), false);
      UserCode.declareArray(
          variable, element, array.values().stream().map(KernelWriter::java).toList(), code);
    } else if (step instanceof Step.NonNull operand) {
      code.run(UserCode.requireNonNull(operand.name()));
    } else if (step instanceof Step.NonNullElements planes) {
      code.run(
          Members.call(
              Checks.class,
              "nonNull",
              new Value.Local(Plane[].class, planes.name()),
              planes.name()));
    } else if (step instanceof Step.Call call) {
      code.run(java(call.call()));
    } else if (step instanceof Step.If choice) {
      code.add(
          new Statement.If(
              java(choice.condition()), statements(choice.then()), statements(choice.otherwise())));
    } else if (step instanceof Step.Return exit) {
      code.add(new Statement.Return(exit.value().map(KernelWriter::java)));
    } else if (step instanceof Step.Throw failure) {
      code.add(new Statement.Throw(java(failure.exception())));
    } else {
      evaluate((Step.Evaluate) step);
    }
  }

  private void evaluate(Step.Evaluate step) {
    TerminalWriter terminal = new TerminalWriter(names.withOwnRoles(), code, program, size);
    TypeName type = TypeName.get(step.type());
    Optional<Value.Local> variable = step.variable().map(name -> variable(name, type, false));
    boolean nested = TerminalWriter.nestsResult(step.evaluation());
    variable.filter(any -> nested).ifPresent(local -> code.declare(local, Hoisting.unset(type)));
    terminal.write(
        step.evaluation(),
        result -> {
          if (result.type() == void.class) {
            code.run(result);
          } else if (variable.isEmpty()) {
            code.leave(result);
          } else if (nested) {
            code.assign(variable.get(), result);
          } else {
            code.declare(variable.get(), result);
          }
        });
    walks.addAll(terminal.walks);
    expressions.addAll(terminal.expressions);
  }

  private Value.Local variable(String name, TypeName type, boolean isFinal) {
    declared.put(name, new JavaPrinter.Declared(type, isFinal));
    return new Value.Local(type instanceof ArrayTypeName ? Object[].class : Object.class, name);
  }

  private static Value java(Code user) {
    return UserCode.of(Object.class, user);
  }
}
