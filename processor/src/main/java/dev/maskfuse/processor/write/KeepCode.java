package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.runtime.kernel.PlaneOutput;
import java.util.List;

/** The terminal {@code keep}. */
final class KeepCode extends TerminalCode {
  KeepCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Keeps the rows of " + subject + ".";
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(PlaneOutput.class, "out"));
  }

  @Override
  boolean needsRow() {
    return true;
  }

  @Override
  CodeBlock decided(Summary summary) {
    return statement("$out:L.addChildren($a:L, $b:L, $must:L)", summary.start, summary.shift);
  }

  @Override
  CodeBlock word(Bits word, Bits bounds) {
    return statement("$out:L.addWord($row:L,$W$a:L)", word.and(bounds).code());
  }

  @Override
  CodeBlock beforeStretch() {
    return statement("long[] $buffer:L = $out:L.buffer($size:L)");
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement("$buffer:L[$a:L] = $b:L", terms.of("i"), word.code());
  }

  @Override
  CodeBlock afterStretch() {
    return statement("$out:L.addWords($start:L, $buffer:L, $size:L)");
  }
}
