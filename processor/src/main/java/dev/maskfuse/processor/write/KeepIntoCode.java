package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import java.util.List;

/** The terminal {@code keepInto}. */
final class KeepIntoCode extends TerminalCode {
  KeepIntoCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Writes the words of " + subject + ".";
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(long[].class, "out"), parameter(long.class, "length"));
  }

  @Override
  List<ParameterSpec> wordOutputs() {
    return List.of(parameter(long[].class, "out"));
  }

  @Override
  boolean needsRow() {
    return true;
  }

  /** A block without rows must still be cleared. */
  @Override
  void skipIfNone(Bits children, String skip, CodeBlock.Builder code) {}

  @Override
  CodeBlock decided(Summary summary) {
    return statement(
        "$wordOutput:T.fill($out:L, $length:L, $a:L, $b:L, $may:L, $must:L)",
        summary.start,
        summary.shift);
  }

  @Override
  CodeBlock word(Bits word, Bits bounds) {
    return statement("$out:L[$wordOutput:T.index($row:L)] = $a:L", word.and(bounds).code());
  }

  @Override
  CodeBlock beforeStretch() {
    return statement("int $first:L = $wordOutput:T.index($start:L)");
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement("$out:L[$first:L + $a:L] = $b:L", terms.of("i"), word.code());
  }
}
