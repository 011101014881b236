package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.TypeName;
import java.util.List;
import java.util.Optional;

/** The terminal {@code count}. */
class CountCode extends TerminalCode {
  private final Optional<BatchWriter> batches;

  CountCode(Terms terms, String program, Identifiers methods) {
    super(terms);
    batches =
        BatchWriter.serves(terms)
            ? Optional.of(new BatchWriter(terms, methods.fresh(program + "Batch")))
            : Optional.empty();
  }

  @Override
  final List<MethodSpec> extraMethods() {
    return batches.stream().map(batch -> batch.method(this)).toList();
  }

  @Override
  final CodeBlock beforeDeciding(Summary summary, Bits open) {
    return summary.ofTile && batches.isPresent()
        ? batches.get().take(open, this)
        : CodeBlock.of("");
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
