package dev.maskfuse.processor.parse;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.VariableTree;
import dev.maskfuse.processor.model.Code;
import dev.maskfuse.processor.model.Problem;
import dev.maskfuse.processor.model.Step;
import dev.maskfuse.processor.resolve.Value;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** Reads statements. */
final class StatementParser {
  private final Program program;

  StatementParser(Program program) {
    this.program = program;
  }

  void block(List<? extends StatementTree> statements) {
    Frame frame = program.frame;
    Set<String> outer = Set.copyOf(frame.variables.keySet());
    for (int i = 0; i < statements.size() && !program.steps.current().ended; i++) {
      Value returned = frame.caller == null ? program.typing.no : frame.get(Frame.RETURNED).value();
      if (returned.equals(program.typing.no)) {
        statement(statements.get(i));
        continue;
      }
      if (!returned.equals(program.typing.yes)) {
        // A helper has returned on some paths, and the rest of it runs on the others.
        List<? extends StatementTree> rest = statements.subList(i, statements.size());
        program.forks.statements(
            returned,
            rest.get(0),
            () -> frame.set(Frame.RETURNED, program.typing.yes),
            () -> {
              frame.set(Frame.RETURNED, program.typing.no);
              block(rest);
            });
      }
      break;
    }
    frame.variables.keySet().retainAll(outer);
  }

  private void statement(StatementTree statement) {
    switch (statement.getKind()) {
      case EMPTY_STATEMENT -> {}
      case BLOCK -> block(((BlockTree) statement).getStatements());
      case VARIABLE -> program.variables.declare((VariableTree) statement);
      case EXPRESSION_STATEMENT -> effect(((ExpressionStatementTree) statement).getExpression());
      case IF -> choice((IfTree) statement);
      case RETURN -> exit((ReturnTree) statement);
      case THROW -> fail(((ThrowTree) statement).getExpression());
      case FOR_LOOP, ENHANCED_FOR_LOOP, WHILE_LOOP, DO_WHILE_LOOP ->
          refuse(statement, Problem.LOOP);
      default -> refuse(statement, Problem.STATEMENT);
    }
  }

  private void refuse(StatementTree statement, Problem problem) {
    program.errors.report(statement, problem);
    program.errors.skip(statement);
    // It may have assigned any variable that has no value yet.
    Frame frame = program.frame;
    frame.variables.replaceAll(
        (name, variable) ->
            variable.value().equals(Value.NOTHING)
                ? new Frame.Variable(variable.type(), Value.INVALID)
                : variable);
  }

  private void effect(ExpressionTree tree) {
    Value value = program.expressions.parse(tree);
    if (value instanceof Value.Java result && !result.isStable()) {
      program.steps.add(new Step.Call(result.code()));
    } else if (value instanceof Value.Rows && tree instanceof MethodInvocationTree) {
      program.errors.report(tree, Problem.UNUSED);
    }
  }

  private void choice(IfTree tree) {
    ExpressionTree condition = ExpressionParser.unwrap(tree.getCondition());
    program.forks.statements(
        program.expressions.parse(condition),
        condition,
        () -> block(List.of(tree.getThenStatement())),
        () -> block(Stream.ofNullable(tree.getElseStatement()).toList()));
  }

  private void exit(ReturnTree tree) {
    Frame frame = program.frame;
    ExpressionTree result = tree.getExpression();
    if (frame.caller != null) {
      if (result != null) {
        program.variables.assign(Frame.RESULT, program.expressions.parse(result), result);
      }
      frame.set(Frame.RETURNED, program.typing.yes);
      return;
    }
    Optional<Code> code = Optional.empty();
    if (result == null && frame.method.getReturnType().getKind() != TypeKind.VOID) {
      program.errors.report(tree, Problem.TYPE, "this returns no value");
    } else if (result != null) {
      Value value = program.expressions.parse(result);
      code = program.variables.convert(value, frame.method.getReturnType(), result);
      if (code.isPresent()
          && ExpressionParser.unwrap(result) instanceof MethodInvocationTree
          && value instanceof Value.Java java
          && program.steps.isLastResult(java)) {
        program.steps.returnLastResult(java);
        return;
      }
    }
    program.steps.end(new Step.Return(code));
  }

  private void fail(ExpressionTree tree) {
    Value exception = program.expressions.parse(tree);
    if (exception instanceof Value.Java thrown) {
      program.lombok.mayThrow(thrown.type(), tree);
    }
    Optional<Code> code =
        program.variables.convert(exception, program.typing.of(Throwable.class), tree);
    program.steps.end(new Step.Throw(code.orElse(Code.of("null"))));
  }
}
