package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.runtime.kernel.RowsOutput;
import java.util.List;
import java.util.Optional;

/**
 * The terminals {@code keep} and {@code countEach}, which differ only in their output. Where an
 * {@link Overlap} shows that the rows are just one plane's, that plane's block is passed on whole.
 */
final class KeepCode extends BufferedCode {
  private final Optional<Overlap> overlap;

  KeepCode(Terms terms, Optional<Overlap> overlap) {
    super(terms);
    this.overlap = overlap;
  }

  @Override
  String describe(String subject) {
    return "Adds the rows of " + subject + " to an output.";
  }

  @Override
  List<ParameterSpec> outputs() {
    return List.of(parameter(RowsOutput.class, "out"));
  }

  @Override
  void decide(Summary summary, String skip, CodeBlock.Builder code) {
    super.decide(summary, skip, code);
    if (takenWhole(summary.ofTile).isPresent()) {
      code.add("// Where the planes do not meet, the rows are one plane's as they stand.\n");
      Bits alone = Bits.of(terms.of("open")).and(summary.meet(overlap.orElseThrow()).not());
      summary.inside(alone).declare(terms.of("alone"), code);
    }
  }

  @Override
  Optional<String> takenWhole(boolean ofTile) {
    return overlap.isPresent() && !ofTile ? Optional.of("alone") : Optional.empty();
  }

  @Override
  CodeBlock takeWhole(String whole, CodeBlock shift) {
    return overlap.orElseThrow().summed().stream()
        .map(plane -> statement("$out:L.addChild($a:L, $row:L, $b:L)", terms.operand(plane), shift))
        .collect(CodeBlock.joining(""));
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
  CodeBlock afterStretch() {
    return statement("$out:L.addWords($start:L, $buffer:L, $size:L)");
  }
}
