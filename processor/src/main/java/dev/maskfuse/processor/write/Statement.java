package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;
import java.util.List;

/** A statement of a kernel's entry, which may become one method or a {@link CallClass}. */
sealed interface Statement {
  /** Declares a variable. No other variable of the entry has its name, even in another branch. */
  record Declare(boolean isFinal, TypeName type, String name, CodeBlock value)
      implements Statement {}

  /** An assignment or a call. */
  record Plain(CodeBlock code) implements Statement {}

  /** Leaves the entry. The value is empty if the entry is void. */
  record Return(CodeBlock value) implements Statement {}

  /** Throws an exception. */
  record Throw(CodeBlock exception) implements Statement {}

  /** Chooses a branch. */
  record If(CodeBlock condition, List<Statement> then, List<Statement> otherwise)
      implements Statement {}

  /** Returns statements as the code of one method. */
  static CodeBlock render(List<Statement> statements) {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Statement statement : statements) {
      if (statement instanceof Declare local) {
        String modifier = local.isFinal ? "final " : "";
        code.addStatement("$L$T $L = $L", modifier, local.type, local.name, local.value);
      } else if (statement instanceof Plain plain) {
        code.addStatement(plain.code);
      } else if (statement instanceof Return exit) {
        code.addStatement(exit.value.toString().isEmpty() ? "return$L" : "return $L", exit.value);
      } else if (statement instanceof Throw failure) {
        code.addStatement("throw $L", failure.exception);
      } else if (statement instanceof If choice) {
        code.beginControlFlow("if ($L)", choice.condition).add(render(choice.then));
        if (!choice.otherwise.isEmpty()) {
          code.nextControlFlow("else").add(render(choice.otherwise));
        }
        code.endControlFlow();
      }
    }
    return code.build();
  }
}
