package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;

/** A terminal that does something at every row, and so opens full children like any other. */
abstract class RowReadingCode extends TerminalCode {
  RowReadingCode(Terms terms) {
    super(terms);
  }

  @Override
  final void decide(Summary summary, String skip, CodeBlock.Builder code) {
    Bits open = summary.possible().and(summary.touched()).declare(terms.of("open"), code);
    if (!summary.ofTile) {
      skipIfNone(open, skip, code);
    }
  }

  @Override
  final boolean needsEachRow() {
    return true;
  }
}
