package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes the part of a count that takes busy tiles several at a time, through {@link Scratch}. */
final class BatchWriter {
  /** The loop over a tile's open words is as quick for two planes. */
  private static final int MIN_PLANES = 3;

  private final Terms terms;

  private final String name;

  BatchWriter(Terms terms, String name) {
    this.terms = terms;
    this.name = name;
  }

  /** Returns whether a count has enough planes, and reads nothing else. */
  static boolean serves(Terms terms) {
    return terms.planes.size() >= MIN_PLANES && terms.ranges.isEmpty() && !terms.readsLanes();
  }

  /** Returns the statements that count a batch from tile {@code i} on, if its open words pay. */
  CodeBlock take(Bits open, TerminalCode terminal) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (Expr plane : terms.planes) {
      arguments.add(Snippets.name(terms.operand(plane) + ", " + terms.of(plane, "Tile")));
    }
    arguments.add(terms.format("$batch:L, $start:L"));
    return CodeBlock.builder()
        .beginControlFlow(
            "if ($L)", terms.format("$scratchType:T.pays($a:L, $lo:L, $hi:L, $row:L)", open.code()))
        .addStatement(
            terms.format(
                "long $batch:L = $scratchType:T.batch($a:L, $tiles:L, $hi:L, $start:L)",
                terms.of("i")))
        .add(terminal.tilesCall(Snippets.call(name, arguments), terms.of("batch")))
        .addStatement(terms.format("$tiles:L &= ~$batch:L"))
        .addStatement("continue")
        .endControlFlow()
        .build();
  }

  MethodSpec method(TerminalCode terminal) {
    MethodSpec.Builder method =
        terminal
            .helper(name, "Counts a batch of tiles, from flat copies of their words.")
            .beginControlFlow("try ($1T $2L = $1T.borrow())", Scratch.class, terms.of("scratch"));
    for (Expr plane : terms.planes) {
      method
          .addParameter(Block.class, terms.operand(plane))
          .addParameter(long.class, terms.of(plane, "Tile"))
          .addStatement(
              terms.format(
                  "long[] $a:L = $scratch:L.flatten($b:L, $c:L, $d:L, $batch:L, $start:L)",
                  terms.of(plane, "Words"),
                  terms.planes.indexOf(plane),
                  terms.operand(plane),
                  terms.of(plane, "Tile")));
    }
    String i = terms.of("i");
    String result = terms.of(terms.planes.get(0), "Words");
    CodeBlock.Builder code =
        CodeBlock.builder()
            .addStatement(terms.format("int $size:L = $scratchType:T.words($batch:L)"))
            .beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", i, terms.of("size"));
    Function<Expr, Bits> word = plane -> Bits.of(terms.of(plane, "Words") + "[" + i + "]");
    code.addStatement(
            "$L[$L] = $L", result, i, Formula.write(terms, terms.words, "Word", word, code).code())
        .endControlFlow()
        .addStatement(terms.format("return $scratchType:T.count($a:L, $size:L)", result));
    return method
        .addParameter(long.class, terms.of("batch"))
        .addParameter(long.class, terms.of("start"))
        .addCode(code.build())
        .endControlFlow()
        .build();
  }
}
