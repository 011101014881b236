package dev.maskfuse.processor.write;

import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.processor.model.Body;
import dev.maskfuse.processor.model.KernelClass;
import dev.maskfuse.processor.model.KernelSize;

/** Writes one kernel: the method that users call, and the members that it needs. */
final class KernelWriter {
  private KernelWriter() {}

  /** Adds a kernel to a class, whose private members take their names from {@code members}. */
  static void write(
      KernelClass.Kernel kernel, KernelSize size, Identifiers members, TypeSpec.Builder type) {
    MethodSpec signature = KernelSignature.of(kernel.method()).build();
    MethodSpec.Builder entry = signature.toBuilder();
    if (kernel.body().isEmpty()) {
      String reason = "The mask program did not compile";
      type.addMethod(entry.addStatement("throw new $T($S)", AssertionError.class, reason).build());
      return;
    }
    Body body = kernel.body().get();
    Identifiers names = new Identifiers(body.variables());
    Statements code = new Statements();
    Operands operands = new Operands(body.evaluation(), names, code);
    operands.takeSteps(body.steps());
    TerminalWriter terminal = new TerminalWriter(operands, signature.name, members, size);
    terminal.write();

    if (size.fits(body)) {
      entry.addCode(Statement.render(code.list()));
    } else {
      String name = members.fresh(Identifiers.capitalised(signature.name) + "Call");
      CallClass call = new CallClass(signature, name, names, size);
      entry.addCode(call.entry());
      type.addType(call.type(code.list(), terminal.innerClasses));
    }
    type.addMethod(entry.addJavadoc(KernelDoc.of(kernel.method(), body)).build())
        .addMethods(terminal.helpers);
  }
}
