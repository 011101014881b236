package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import com.squareup.javapoet.TypeName;
import dev.maskfuse.runtime.RunConsumer;
import dev.maskfuse.runtime.kernel.RunOutput;
import java.util.List;
import java.util.Optional;

/**
 * The terminal {@code forEachRun}. Consecutive full children are one step, taken in their turn
 * among the open ones, so the cost follows the runs and not the rows.
 */
final class EachRunCode extends TerminalCode {
  EachRunCode(Terms terms) {
    super(terms);
  }

  @Override
  String describe(String subject) {
    return "Passes on the runs of " + subject + ", and returns the last, which may yet grow.";
  }

  @Override
  TypeName returns() {
    return TypeName.LONG;
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(RunConsumer.class, "action"), parameter(long.class, "pending"));
  }

  @Override
  String nothing() {
    return "return " + terms.of("pending");
  }

  @Override
  CodeBlock decided(Summary summary) {
    return CodeBlock.of("// Of consecutive full children, only the first is visited.\n");
  }

  @Override
  Bits toVisit(Bits may, Bits must) {
    return may.and(Bits.of(CodeBlock.of("~($1L & ($1L << 1))", must.code())));
  }

  @Override
  Optional<String> takenWhole(boolean ofTile) {
    return Optional.of("must");
  }

  /** A stretch would read the words of full tiles. */
  @Override
  boolean hasStretches() {
    return false;
  }

  @Override
  CodeBlock takeWhole(String full, CodeBlock shift) {
    return CodeBlock.builder()
        .add(
            statement(
                "long $end:L = $row:L + $blocks:T.rows($blocks:T.run($a:L, $b:L), $c:L)",
                full,
                terms.of("i"),
                shift))
        .add(
            child(
                terms.format(
                    "$a:T.addRun($pending:L, $action:L, $row:L, $end:L)", RunOutput.class)))
        .build();
  }

  @Override
  CodeBlock child(CodeBlock call) {
    return statement("$pending:L = $a:L", call);
  }

  @Override
  CodeBlock handOver(CodeBlock call) {
    return statement("return $a:L", call);
  }

  @Override
  CodeBlock stretchWord(Bits word) {
    return child(
        terms.format(
            "$a:T.addWord($pending:L, $action:L, $row:L,$W$b:L)", RunOutput.class, word.code()));
  }

  @Override
  CodeBlock finish() {
    return statement("return $pending:L");
  }
}
