package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import java.util.Optional;

/**
 * A terminal that gives out rows in order. Consecutive full children are one run, taken in its turn
 * among the open ones.
 */
abstract class InOrderCode extends TerminalCode {
  InOrderCode(Terms terms) {
    super(terms);
  }

  /** Returns the statements that take the rows from {@code row} to {@code end}. */
  abstract CodeBlock run();

  @Override
  final CodeBlock decided(Summary summary) {
    return CodeBlock.of("// Of consecutive full children, only the first is visited.\n");
  }

  @Override
  final Bits toVisit(Bits may, Bits must) {
    return may.and(Bits.of(CodeBlock.of("~($1L & ($1L << 1))", must.code())));
  }

  @Override
  final Optional<String> takenWhole(boolean ofTile) {
    return Optional.of("must");
  }

  @Override
  final CodeBlock takeWhole(String full, CodeBlock shift) {
    String end = "long $end:L = $row:L + $blocks:T.rows($blocks:T.run($a:L, $b:L), $c:L)";
    return statement(end, full, terms.of("i"), shift).toBuilder().add(run()).build();
  }

  @Override
  final boolean needsEachRow() {
    return true;
  }

  @Override
  final CodeBlock handOver(CodeBlock call) {
    return statement("return $a:L", call);
  }
}
