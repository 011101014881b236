package dev.maskfuse.compiler.bytecode;

import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Statement;
import dev.maskfuse.compiler.code.Value;
import java.util.List;
import java.util.Optional;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Prints the body of one routine. */
record StatementPrinter(MethodVisitor method, ValuePrinter values, Routine routine) {
  void print() {
    routine.parameters().forEach(values::declare);
    print(routine.body(), new Label());
    if (routine.result() == void.class) {
      method.visitInsn(Opcodes.RETURN);
    }
    method.visitMaxs(0, 0);
  }

  /** Takes the label at which the innermost loop goes on to its next turn. */
  private void print(List<? extends Statement> statements, Label next) {
    statements.forEach(statement -> print(statement, next));
  }

  private void print(Statement statement, Label next) {
    if (statement instanceof Statement.Declare declaration) {
      values.push(declaration.value(), declaration.local().type());
      values.declare(declaration.local());
      values.access(Opcodes.ISTORE, declaration.local());
    } else if (statement instanceof Statement.Assign assign) {
      assign(assign);
    } else if (statement instanceof Statement.Do call) {
      values.push(call.call());
      int size = Type.getType(call.call().type()).getSize();
      if (size > 0) {
        method.visitInsn(size == 1 ? Opcodes.POP : Opcodes.POP2);
      }
    } else if (statement instanceof Statement.If choice) {
      values.branch(
          choice.condition(),
          () -> print(choice.then(), next),
          () -> print(choice.otherwise(), next));
    } else if (statement instanceof Statement.Loop loop) {
      loop(loop);
    } else if (statement instanceof Statement.Using using) {
      using(using, next);
    } else if (statement instanceof Statement.Continue) {
      method.visitJumpInsn(Opcodes.GOTO, next);
    } else if (statement instanceof Statement.Return exit) {
      exit.value().ifPresent(value -> values.push(value, routine.result()));
      leave();
    } else if (statement instanceof Statement.Throw failure) {
      values.push(failure.exception());
      method.visitInsn(Opcodes.ATHROW);
    }
  }

  private void assign(Statement.Assign assign) {
    Value target = assign.target();
    Value value =
        assign
            .operator()
            .map(operator -> target.apply(operator, assign.value()))
            .orElse(assign.value());
    target.operands().forEach(values::push);
    values.push(value, target.type());
    if (target instanceof Value.Local local) {
      values.access(Opcodes.ISTORE, local);
    } else {
      values.typed(Opcodes.IASTORE, target.type());
    }
  }

  private void loop(Statement.Loop loop) {
    Label test = new Label();
    Label next = new Label();
    Label end = new Label();
    loop.start().ifPresent(start -> print(start, next));
    method.visitLabel(test);
    values.jumpIf(false, loop.condition(), end);
    print(loop.body(), next);
    method.visitLabel(next);
    loop.step().ifPresent(this::assign);
    method.visitJumpInsn(Opcodes.GOTO, test);
    method.visitLabel(end);
  }

  private void using(Statement.Using using, Label next) {
    Label start = new Label();
    Label end = new Label();
    Label failed = new Label();
    Value close = using.resource().local().call("close");
    method.visitTryCatchBlock(start, end, failed, null);
    print(using.resource(), next);
    method.visitLabel(start);
    List<Statement> body = using.body();
    Optional<Value> result =
        body.get(body.size() - 1) instanceof Statement.Return exit
            ? exit.value()
            : Optional.empty();
    print(body.subList(0, body.size() - (result.isPresent() ? 1 : 0)), next);
    result.ifPresent(value -> values.push(value, routine.result()));
    method.visitLabel(end);
    values.push(close);
    Label after = new Label();
    result.ifPresentOrElse(value -> leave(), () -> method.visitJumpInsn(Opcodes.GOTO, after));
    method.visitLabel(failed);
    values.push(close);
    method.visitInsn(Opcodes.ATHROW);
    method.visitLabel(after);
  }

  private void leave() {
    values.typed(Opcodes.IRETURN, routine.result());
  }
}
