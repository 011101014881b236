package dev.maskfuse.processor.write;

import java.util.ArrayList;
import dev.maskfuse.runtime.kernel.Blocks;
import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.processor.model.Evaluation;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.processor.model.KernelSize;
import java.util.List;
import com.squareup.javapoet.MethodSpec;
import javax.lang.model.element.Modifier;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.kernel.Operand;
import dev.maskfuse.processor.model.Terminal;
/**
 * Writes the three methods that walk a plan: over a block's summaries, over a tile's open words,
 * and over a stretch of flat tiles. State passes in parameters, so that nothing is allocated.
 */
final class WalkWriter {
  private final Terms terms;
  private final TerminalCode terminal;
  private final boolean storedCounts;
  private final String block;
  private final String tile;
  private final String stretch;
  private final String i;

  WalkWriter(Evaluation evaluation, String program, Identifiers methods) {
    terms = new Terms(evaluation);
    terminal = TerminalCode.of(evaluation.terminal(), terms);
    storedCounts =
        evaluation.terminal() == Terminal.COUNT
            && !terms.planes.isEmpty()
            && KernelSize.fitsWithStoredCounts(evaluation.plan());
    block = methods.fresh(program + "Block");
    tile = methods.fresh(program + "Tile");
    stretch = methods.fresh(program + "Stretch");
    i = terms.of("i");
  }

  /** Returns the name of the method to call on the root block. */
  String entry() {
    return block;
  }

  List<MethodSpec> methods() {
    return terms.planes.isEmpty() ? List.of(block(), tile()) : List.of(block(), tile(), stretch());
  }

  private MethodSpec block() {
    CodeBlock shift = Snippets.name(terms.of("shift"));
    CodeBlock.Builder code = CodeBlock.builder();
    Summary summary = Summary.write(terms, shift, storedCounts, code);
    code.add(terminal.decided(shift)).addStatement(terms.format("long $open:L = $may:L & ~$must:L"));
    if (storedCounts) {
      new StoredCountWriter(terms, summary, code).write();
    }

    code.add("\n")
        .beginControlFlow("while ($L != 0)", terms.of("open"))
        .addStatement(terms.format("int $a:L = $long:T.numberOfTrailingZeros($open:L)", i))
        .addStatement(terms.format("long $row:L = $blocks:T.childStart($start:L, $shift:L, $a:L)", i));
    for (Expr plane : terms.planes) {
      code.addStatement(
          "long $L = $L.child($L, $L)",
          terms.of(plane, "Child"),
          terms.operand(plane),
          terms.of(plane, "Node"),
          i);
    }
    code.addStatement(terms.format("int $next:L = $a:L + 1", i))
        .beginControlFlow("if ($L)", terms.format("$shift:L > $blocks:T.SPAN"))
        .add(terminal.child(childCall(block, terms.format("$shift:L - $blocks:T.STEP"))));
    if (!terms.planes.isEmpty()) {
      code.nextControlFlow("else if ($L)", terms.format("$blocks:T.has($Z$a:L, $b:L)", flatTiles().code(), i));
      stretchCall(code);
    }
    code.nextControlFlow("else")
        .add(terminal.child(childCall(tile)))
        .endControlFlow()
        .addStatement(terms.format("$open:L = $blocks:T.from($open:L, $next:L)"))
        .endControlFlow()
        .add(terminal.finish());
    return walker(block, "a block by its summaries, and opens the children that they leave open")
        .addParameter(int.class, terms.of("shift"))
        .addCode(code.build())
        .build();
  }

  private Bits flatTiles() {
    List<Bits> flat = new ArrayList<>(List.of(Bits.of(terms.of("inside"))));
    for (Expr plane : terms.planes) {
      flat.add(Bits.of(CodeBlock.of("$L.flat($L)", terms.operand(plane), terms.of(plane, "Node"))));
    }
    for (Expr range : terms.ranges) {
      flat.add(Bits.of(terms.format("$ranges:T.flat($a:L, $start:L)", terms.ends(range))));
    }
    return Bits.join(Op.AND, flat);
  }

  private void stretchCall(CodeBlock.Builder code) {
    List<Bits> alike = new ArrayList<>(List.of(Bits.of(terms.format("$open:L & $inside:L"))));
    List<CodeBlock> arguments = new ArrayList<>();
    for (Expr plane : terms.planes) {
      String operand = terms.operand(plane);
      alike.add(Bits.of(CodeBlock.of("$L.alike($L, $L)", operand, terms.of(plane, "Node"), i)));
      arguments.add(CodeBlock.of("$L.words($L)", operand, terms.of(plane, "Child")));
      arguments.add(CodeBlock.of("$L.offset($L)", operand, terms.of(plane, "Child")));
    }
    for (Expr range : terms.ranges) {
      alike.add(Bits.of(terms.format("$ranges:T.alike($a:L, $start:L, $b:L)", terms.ends(range), i)));
      arguments.add(terms.format("$ranges:T.word($a:L, $row:L)", terms.ends(range)));
    }
    terminal.stretchOutputs().forEach(output -> arguments.add(Snippets.name(output.name)));
    arguments.add(terms.format("64 * ($next:L - $a:L)", i));
    Bits.join(Op.AND, alike).declare(terms.of("alike"), code);
    code.addStatement(terms.format("$next:L = $a:L + $blocks:T.stretch($alike:L, $a:L)", i))
        .add(terminal.child(Snippets.call(stretch, arguments)));
  }

  private CodeBlock childCall(String method, CodeBlock... last) {
    List<CodeBlock> arguments = new ArrayList<>();
    for (Expr plane : terms.planes) {
      arguments.add(CodeBlock.of("$L, $L", terms.operand(plane), terms.of(plane, "Child")));
    }
    terms.ranges.forEach(range -> arguments.add(Snippets.name(terms.ends(range))));
    terminal.outputs().forEach(output -> arguments.add(Snippets.name(output.name)));
    arguments.add(terms.format("$lo:L, $hi:L, $row:L"));
    arguments.addAll(List.of(last));
    return Snippets.call(method, arguments);
  }

  private MethodSpec tile() {
    CodeBlock shift = CodeBlock.of("$T.TILE", Blocks.class);
    CodeBlock.Builder code = CodeBlock.builder();
    Summary.write(terms, shift, false, code);
    code.add(terminal.decided(shift))
        .beginControlFlow(
            "for ($L)",
            terms.format("long $open:L = $may:L & ~$must:L; $open:L != 0; $open:L &= $open:L - 1"))
        .addStatement(terms.format("int $a:L = $long:T.numberOfTrailingZeros($open:L)", i))
        .addStatement(terms.format("long $row:L = $start:L + 64L * $a:L", i));
    Bits word = Formula.write(terms, "Word", this::tileWord, code);
    code.add(terminal.word(word.and(Bits.of(terms.format("$ranges:T.word($lo:L, $hi:L, $row:L)")))))
        .endControlFlow()
        .add(terminal.finish());
    return walker(tile, "a tile, computing only the words that its summaries leave open")
        .addCode(code.build())
        .build();
  }

  private CodeBlock tileWord(Expr leaf) {
    return leaf.op() == Op.RANGE
        ? terms.format("$ranges:T.word($a:L, $row:L)", terms.ends(leaf))
        : CodeBlock.of("$L.word($L, $L)", terms.operand(leaf), terms.of(leaf, "Node"), i);
  }

  private MethodSpec stretch() {
    MethodSpec.Builder method = helper(stretch, "a stretch of flat tiles in one counted loop");
    for (Expr plane : terms.planes) {
      method
          .addParameter(long[].class, terms.operand(plane))
          .addParameter(int.class, terms.of(plane, "From"));
    }
    terms.ranges.forEach(range -> method.addParameter(long.class, terms.of(range, "Word")));
    CodeBlock.Builder code =
        CodeBlock.builder()
            .add(terminal.beforeStretch())
            .beginControlFlow("for (int $1L = 0; $1L < $2L; $1L++)", i, terms.of("size"));
    code.add(terminal.stretchWord(Formula.write(terms, "Word", this::stretchWord, code)))
        .endControlFlow()
        .add(terminal.afterStretch());
    return method
        .addParameters(terminal.stretchOutputs())
        .addParameter(int.class, terms.of("size"))
        .addCode(code.build())
        .build();
  }

  private CodeBlock stretchWord(Expr leaf) {
    return leaf.op() == Op.RANGE
        ? Snippets.name(terms.of(leaf, "Word"))
        : CodeBlock.of("$L[$L + $L]", terms.operand(leaf), terms.of(leaf, "From"), i);
  }

  private MethodSpec.Builder walker(String name, String subject) {
    MethodSpec.Builder method = helper(name, subject);
    for (Expr plane : terms.planes) {
      method
          .addParameter(Operand.class, terms.operand(plane))
          .addParameter(long.class, terms.of(plane, "Node"));
    }
    for (Expr range : terms.ranges) {
      method
          .addParameter(long.class, terms.of(range, "Lo"))
          .addParameter(long.class, terms.of(range, "Hi"));
    }
    return method
        .addParameters(terminal.outputs())
        .addParameter(long.class, terms.of("lo"))
        .addParameter(long.class, terms.of("hi"))
        .addParameter(long.class, terms.of("start"));
  }

  private MethodSpec.Builder helper(String name, String subject) {
    return MethodSpec.methodBuilder(name)
        .addJavadoc("$L $L.\n", terminal.verb(), subject)
        .addModifiers(Modifier.PRIVATE, Modifier.STATIC)
        .returns(terminal.returns());
  }
}
