package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.TypeName;

/** The terminal {@code count}. */
class CountCode extends TerminalCode {
  CountCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Counts " + subject + ".";
  }

  @Override
  String result() {
    return "the count";
  }

  @Override
  TypeName returns() {
    return TypeName.LONG;
  }

  @Override
  boolean gainsFromOneIndex() {
    return true;
  }

  @Override
  CodeBlock begin() {
    return statement("long $count:L = 0");
  }

  @Override
  String nothing() {
    return "return 0";
  }

  @Override
  CodeBlock decided(Summary summary) {
    return addRows(Bits.of(terms.of("must")), summary);
  }

  final CodeBlock addRows(Bits children, Summary summary) {
    return child(terms.format("$blocks:T.rows($a:L, $b:L)", children.code(), summary.shift));
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return statement("$count:L += $a:L", call);
  }

  @Override
  CodeBlock handOver(CodeBlock call) {
    return statement("return $count:L + $a:L", call);
  }

  /** A stretch has at most 2<sup>18</sup> rows, and an int makes the faster loop. */
  @Override
  CodeBlock beforeStretch() {
    return statement("int $count:L = 0");
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return statement("$count:L += $long:T.bitCount($Z$a:L)", word.code());
  }

  @Override
  CodeBlock finish() {
    return statement("return $count:L");
  }
}
