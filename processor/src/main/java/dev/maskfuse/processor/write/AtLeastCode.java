package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import java.util.List;

/** The terminal {@code atLeast}. Its state is the number of rows still to find. */
final class AtLeastCode extends TerminalCode {
  AtLeastCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Counts " + subject + " until it has enough rows.";
  }

  @Override
  String result() {
    return "how many are still needed";
  }

  @Override
  TypeName returns() {
    return TypeName.LONG;
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(long.class, "needed"));
  }

  @Override
  String nothing() {
    return "return " + terms.of("needed");
  }

  @Override
  CodeBlock decided(Summary summary) {
    return thenStop(statement("$needed:L -= $blocks:T.rows($must:L, $a:L)", summary.shift));
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return thenStop(statement("$needed:L = $a:L", call));
  }

  @Override
  CodeBlock handOver(CodeBlock call) {
    return statement("return $a:L", call);
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return thenStop(statement("$needed:L -= $long:T.bitCount($Z$a:L)", word.code()));
  }

  @Override
  CodeBlock finish() {
    return statement("return $needed:L");
  }

  private CodeBlock thenStop(CodeBlock update) {
    CodeBlock.Builder code = update.toBuilder();
    code.beginControlFlow("if ($L <= 0)", terms.of("needed")).addStatement("return 0");
    return code.endControlFlow().build();
  }
}
