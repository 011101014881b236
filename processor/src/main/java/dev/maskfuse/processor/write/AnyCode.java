package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;

/** The search for one row, which serves {@code any}, {@code all} and {@code allIn}. */
final class AnyCode extends TerminalCode {
  AnyCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Looks for a row in " + subject + ".";
  }

  @Override
  String result() {
    return "whether there is one";
  }

  @Override
  TypeName returns() {
    return TypeName.BOOLEAN;
  }

  @Override
  String nothing() {
    return "return false";
  }

  @Override
  CodeBlock decided(Summary summary) {
    return child(terms.format("$must:L != 0"));
  }

  @Override
  CodeBlock child(CodeBlock found) {
    return CodeBlock.builder()
        .beginControlFlow("if ($L)", found)
        .addStatement("return true")
        .endControlFlow()
        .build();
  }

  @Override
  CodeBlock handOver(CodeBlock call) {
    return statement("return $a:L", call);
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    CodeBlock.Builder code = CodeBlock.builder();
    word.declare(terms.of("word"), code);
    return code.add(child(terms.format("$word:L != 0"))).build();
  }

  @Override
  CodeBlock finish() {
    return statement("return false");
  }
}
