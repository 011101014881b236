package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;

/** A terminal that writes a stretch into its output's buffer, and then hands that over. */
abstract class BufferedCode extends TerminalCode {
  BufferedCode(Terms terms) {
    super(terms);
  }

  @Override
  final boolean needsRow() {
    return true;
  }

  @Override
  final CodeBlock beforeStretch() {
    return statement("long[] $buffer:L = $out:L.buffer($size:L)");
  }

  @Override
  final CodeBlock stretchWord(Bits word) {
    return statement("$buffer:L[$a:L] = $b:L", terms.of("i"), word.code());
  }
}
