package dev.maskfuse.processor.source;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import com.squareup.javapoet.TypeSpec;
import dev.maskfuse.compiler.code.Identifiers;
import dev.maskfuse.compiler.code.Members;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import dev.maskfuse.compiler.ir.Op;
import dev.maskfuse.compiler.ir.Terminal;
import dev.maskfuse.compiler.lower.Job;
import dev.maskfuse.compiler.lower.Kernel;
import dev.maskfuse.compiler.lower.LargeExpression;
import dev.maskfuse.compiler.plan.Plan;
import dev.maskfuse.compiler.plan.Split;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.processor.model.KernelSize;
import dev.maskfuse.runtime.kernel.Expression;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.runtime.kernel.Sieve;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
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

  /**
   * Returns whether the result is worked out inside a {@code try}, which ends a variable's scope.
   */
  static boolean nestsResult(Evaluation evaluation) {
    return evaluation.plan().rows().contains(Op.PREDICATE)
        && evaluation.terminal() != Terminal.CURSOR;
  }

  /** Adds the statements, and passes on the result, or the last call if there is none. */
  void write(Evaluation evaluation, Consumer<Value> finish) {
    if (evaluation.terminal() == Terminal.CURSOR) {
      finish.accept(cursor(evaluation));
      return;
    }
    Split split = Split.of(evaluation.plan());
    Operands operands = new Operands(evaluation, split.walked(), names, code);
    operands.check();
    Optional<Value.Local> collector =
        new CollectorWriter(evaluation, operands, names, code).declare();
    if (split.sifted().isEmpty()) {
      finish.accept(run(operands.job(Optional.empty(), collector)));
      return;
    }
    Value.Local sieve = names.local(Sieve.class, "sieve");
    code.using(
        sieve,
        Members.call(Sieve.class, "borrow"),
        () -> {
          new SieveWriter(evaluation, operands, sieve, names, code)
              .select(split.sifted().get(), operands::forSieve);
          finish.accept(run(operands.job(Optional.of(sieve), collector)));
        });
  }

  private Value cursor(Evaluation evaluation) {
    Operands operands =
        new Operands(evaluation, new Plan(Expr.NONE, List.of(), List.of()), names, code);
    operands.check();
    Value.Local sieve =
        code.declare(names.local(Sieve.class, "sieve"), Members.call(Sieve.class, "create"));
    new SieveWriter(evaluation, operands, sieve, names, code)
        .select(evaluation.plan().bounded(), operands::forSieve);
    return sieve.call("cursor", operands.length());
  }

  private Value run(Job job) {
    Job.Range bounds = Kernel.bounds(job, names, code);
    String owner = names.of(program + "Walk");
    Kernel kernel =
        Kernel.of(job, owner, maxBytes)
            .or(() -> Kernel.of(asOneOperand(job, bounds), owner, maxBytes))
            .orElseThrow();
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

  /** Opens all of the expression but its sieve as one operand, and goes on with that. */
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
    // Not by its role, which an operand named "selected" has too.
    Value.Local rows = new Value.Local(Operand.class, names.fresh("selectedRows"));
    return job.on(new Job.Input(names.fresh("selected"), code.declare(rows, open)));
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
