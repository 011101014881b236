package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Writes the part of a walk that takes consecutive flat tiles in one plain loop. */
final class StretchWriter {
  private final TerminalCode terminal;
  private final Terms terms;
  private final String name;
  private final String i;

  StretchWriter(TerminalCode terminal, String name) {
    this.terminal = terminal;
    this.name = name;
    terms = terminal.terms;
    i = terms.of("i");
  }

  /** Declares the tiles of a span that are flat in every leaf, and lie within the bounds. */
  void declareFlat(CodeBlock.Builder code) {
    Bits flat = allLeaves("tiles", ".flat()", "$ranges:T.flat($a:L, $start:L)");
    if (terminal.takenWhole(false).isPresent()) {
      flat = flat.and(Bits.of(terms.of("whole")).not());
    }
    code.addStatement(
        terms.format(
            "long $flat:L = $ranges:T.inside($a:L,$W$lo:L, $hi:L, $start:L, $blocks:T.SPAN)",
            flat.code()));
  }

  /** Takes the flat tiles that run on from tile {@code i}, if that is one. */
  void take(CodeBlock.Builder code) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (Expr plane : terms.planes) {
      arguments.addAll(List.of(terms.ofTile(plane, "flatWords"), terms.ofTile(plane, "offset")));
    }
    for (Expr range : terms.ranges) {
      arguments.add(terms.format("$ranges:T.word($a:L, $row:L)", terms.ends(range)));
    }
    terms.laneParameters().forEach(lane -> arguments.add(Snippets.name(lane.name)));
    terminal.wordOutputs().forEach(output -> arguments.add(Snippets.name(output.name)));
    if (needsStart()) {
      arguments.add(terms.format("$row:L"));
    }
    arguments.add(terms.format("64 * $long:T.bitCount($stretch:L)"));
    Bits alike = allLeaves("flat", ".alike(" + i + ")", "$ranges:T.alike($a:L, $start:L, $b:L)");
    code.beginControlFlow("if ($L)", terms.format("$blocks:T.has($flat:L, $a:L)", i))
        .addStatement(terms.format("long $stretch:L = $blocks:T.run($a:L, $b:L)", alike.code(), i))
        .add(terminal.tilesCall(Snippets.call(name, arguments), terms.of("stretch")))
        .addStatement(terms.format("$tiles:L &= ~$stretch:L"))
        .addStatement("continue")
        .endControlFlow();
  }

  /** ANDs a variable with a call on each plane, and with a template for each range. */
  private Bits allLeaves(String variable, String onPlane, String onRange) {
    List<Bits> sets = new ArrayList<>(List.of(Bits.of(terms.of(variable))));
    terms.planes.forEach(plane -> sets.add(Bits.of(terms.operand(plane) + onPlane)));
    terms.ranges.forEach(range -> sets.add(Bits.of(terms.format(onRange, terms.ends(range), i))));
    return Bits.join(Op.AND, sets);
  }

  MethodSpec method() {
    MethodSpec.Builder method = terminal.helper(name, terminal.describeStretch());
    for (Expr plane : terms.planes) {
      method
          .addParameter(long[].class, terms.operand(plane))
          .addParameter(int.class, terms.of(plane, "From"));
    }
    terms.ranges.forEach(range -> method.addParameter(long.class, terms.of(range, "Word")));
    CodeBlock.Builder code = terminal.beforeStretch().toBuilder();
    if (terminal.gainsFromOneIndex() && terms.planes.size() > 1 && !terms.readsLanes()) {
      String from = terms.of(terms.planes.get(0), "From");
      List<CodeBlock> aligned =
          terms.planes.stream()
              .skip(1)
              .map(p -> CodeBlock.of("$L == $L", terms.of(p, "From"), from))
              .toList();
      code.beginControlFlow("if ($L)", Snippets.join("&&", aligned))
          .add("// JDK 17 makes a much better loop when all arrays share one index.\n")
          .addStatement(terms.format("int $first:L = $blocks:T.bounded($a:L)", from))
          .addStatement(terms.format("int $end:L = $first:L + $blocks:T.bounded($size:L)"))
          .beginControlFlow(
              "for ($L)", terms.format("int $a:L = $first:L; $a:L < $end:L; $a:L++", i));
      body(plane -> i, code).endControlFlow();
    }
    code.beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", i, terms.of("size"));
    if (terms.readsLanes() || terminal.needsEachRow()) {
      code.addStatement(terms.format("long $row:L = $start:L + 64L * $a:L", i));
    }
    body(plane -> terms.of(plane, "From") + " + " + i, code);
    method.addParameters(terms.laneParameters()).addParameters(terminal.wordOutputs());
    if (needsStart()) {
      method.addParameter(long.class, terms.of("start"));
    }
    return method.addParameter(int.class, terms.of("size")).addCode(code.build()).build();
  }

  private CodeBlock.Builder body(Function<Expr, String> index, CodeBlock.Builder code) {
    Function<Expr, Bits> word =
        leaf ->
            switch (leaf.op()) {
              case WINDOW -> Bits.constant(Op.ALL);
              case RANGE -> Bits.of(terms.of(leaf, "Word"));
              default -> Bits.of(terms.operand(leaf) + "[" + index.apply(leaf) + "]");
            };
    return code.add(terminal.stretchWord(Formula.write(terms, terms.words, "Word", word, code)))
        .endControlFlow()
        .add(terminal.afterStretch());
  }

  private boolean needsStart() {
    return terminal.needsRow() || terminal.needsEachRow() || terms.readsLanes();
  }
}
