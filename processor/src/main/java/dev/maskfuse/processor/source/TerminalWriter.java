package dev.maskfuse.processor.source;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.lower.Job;
import dev.maskfuse.compiler.lower.Kernel;
import dev.maskfuse.compiler.lower.LargeExpression;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Operand;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;

/** Writes one terminal call: the checks, the bounds, and the lowered kernel. */
final class TerminalWriter {
  /** The class of the walk's routines, if it has any. */
  final List<TypeSpec> walks = new ArrayList<>();

  /** The classes that read the entry's variables, and so need it to be a {@link CallClass}. */
  final List<TypeSpec> expressions = new ArrayList<>();

  private final Identifiers names;
  private final Statements code;
  private final String program;
  private final int maxBytes;

  /** Takes names that have no roles yet. */
  TerminalWriter(Identifiers names, Statements code, String program, KernelSize size) {
    this.names = names;
    this.code = code;
    this.program = Identifiers.capitalised(program);
    maxBytes = size.maxBytes();
  }

  /** Adds the statements, and returns the result, or the last call if there is none. */
  Value write(Evaluation evaluation) {
    Operands operands = new Operands(evaluation, names, code);
    operands.check();
    Predicates predicates = new Predicates(evaluation, names, /* inScope= */ false);
    Job job = operands.job(predicates);
    Job.Range bounds = Kernel.bounds(job, names, code);
    String owner = names.of(program + "Walk");
    Kernel kernel = Kernel.of(job, owner, maxBytes).orElse(null);
    if (kernel == null) {
      predicates = new Predicates(evaluation, names, /* inScope= */ true);
      predicates.code.list().forEach(code::add);
      kernel =
          Kernel.of(asOneOperand(operands.job(predicates), bounds), owner, maxBytes).orElseThrow();
    } else {
      predicates.code.list().forEach(code::add);
    }
    if (!kernel.routines().isEmpty()) {
      TypeSpec.Builder walk = TypeSpec.classBuilder(owner).addModifiers(Modifier.FINAL);
      kernel
          .routines()
          .forEach(
              routine ->
                  walk.addMethod(
                      JavaPrinter.method(routine).addModifiers(Modifier.STATIC).build()));
      walks.add(walk.build());
    }
    return kernel.enter(bounds, names, code);
  }

  /** Opens the whole expression as one operand, and goes on as if the program were that alone. */
  private Job asOneOperand(Job job, Job.Range bounds) {
    LargeExpression large = new LargeExpression(job, names, maxBytes);
    String type = names.of(program + "Expression");
    expressions.add(
        TypeSpec.classBuilder(type)
            .addModifiers(Modifier.FINAL)
            .superclass(Expression.class)
            .addMethod(
                MethodSpec.constructorBuilder()
                    .addStatement("super($L)", large.registers())
                    .build())
            .addMethods(overriding(large.summarise()))
            .addMethods(overriding(large.compute()))
            .build());
    List<Value> planes = job.plan().leaves(Op.PLANE).stream().map(job::operand).toList();
    List<Value> ends =
        job.plan().leaves(Op.RANGE).stream()
            .flatMap(range -> job.range(range).ends().stream())
            .toList();
    Value open =
        UserCode.around(Expression.class, CodeBlock.of("new $L()", type), List.of())
            .call(
                "open",
                UserCode.declareArray(
                    names.local(Operand[].class, "operands"),
                    TypeName.get(Operand.class),
                    planes,
                    code),
                UserCode.declareArray(names.local(long[].class, "ends"), TypeName.LONG, ends, code),
                bounds.ends(),
                job.length());
    return job.on(
        new Job.Input(
            names.fresh("selected"),
            code.declare(names.local(Operand.class, "selectedRows"), open)));
  }

  /** Returns a method of {@link Expression}, and the parts that follow it. */
  private static List<MethodSpec> overriding(List<Routine> routines) {
    List<MethodSpec> methods = new ArrayList<>();
    for (Routine routine : routines) {
      MethodSpec.Builder method = JavaPrinter.method(routine);
      methods.add(
          methods.isEmpty()
              ? method.addAnnotation(Override.class).addModifiers(Modifier.PUBLIC).build()
              : method.addModifiers(Modifier.PRIVATE).build());
    }
    return methods;
  }
}
