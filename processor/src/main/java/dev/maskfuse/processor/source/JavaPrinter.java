package dev.maskfuse.processor.source;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.compiler.code.Routine;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.source.SourcePrinter;
import java.util.Map;

/** Prints the typed tree through JavaPoet. */
final class JavaPrinter extends SourcePrinter<CodeBlock> {
  /** For code whose variables are all the compiler's own. */
  static final JavaPrinter PLAIN = new JavaPrinter(Map.of());

  /** How a variable of the user's is declared. Its type in the tree says nothing. */
  record Declared(TypeName type, boolean isFinal) {}

  private final Map<String, Declared> declared;

  JavaPrinter(Map<String, Declared> declared) {
    this.declared = declared;
  }

  /** Begins a method for one of the compiler's routines. */
  static MethodSpec.Builder method(Routine routine) {
    MethodSpec.Builder method = MethodSpec.methodBuilder(routine.name()).returns(routine.result());
    if (!routine.purpose().isEmpty()) {
      method.addComment("$L", routine.purpose());
    }
    routine
        .parameters()
        .forEach(parameter -> method.addParameter(parameter.type(), parameter.name()));
    return method.addCode(PLAIN.print(routine.body()));
  }

  TypeName typeOf(Value.Local local) {
    Declared own = declared.get(local.name());
    return own == null ? TypeName.get(local.type()) : own.type;
  }

  @Override
  protected CodeBlock declared(Value.Local local) {
    Declared own = declared.get(local.name());
    return CodeBlock.of(own != null && own.isFinal ? "final $T" : "$T", typeOf(local));
  }

  @Override
  protected CodeBlock format(String pattern, Object... parts) {
    return CodeBlock.of(pattern, parts);
  }
}
