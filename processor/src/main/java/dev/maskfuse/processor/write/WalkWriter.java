package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import com.squareup.javapoet.MethodSpec;
import com.squareup.javapoet.ParameterSpec;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.runtime.kernel.Block;
import dev.maskfuse.runtime.kernel.Blocks;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Writes the methods that walk a plan: over a block's children, a span's tiles and a tile's open
 * words. State passes in parameters, so that nothing is allocated.
 */
final class WalkWriter {
  private final Terms terms;
  private final TerminalCode terminal;
  private final String block;
  private final String span;
  private final String tile;
  private final Optional<StretchWriter> stretches;
  private final String i;

  WalkWriter(TerminalCode terminal, String program, Identifiers methods) {
    this.terminal = terminal;
    terms = terminal.terms;
    block = methods.fresh(program + "Block");
    span = methods.fresh(program + "Span");
    tile = methods.fresh(program + "Tile");
    stretches =
        terms.planes.isEmpty()
            ? Optional.empty()
            : Optional.of(new StretchWriter(terminal, methods.fresh(program + "Stretch")));
    i = terms.of("i");
  }

  /** Returns the name of the method to call on the root block. */
  String entry() {
    return block;
  }

  List<MethodSpec> methods() {
    List<MethodSpec> methods = new ArrayList<>(List.of(block(), span(), tile()));
    stretches.ifPresent(stretch -> methods.add(stretch.method()));
    methods.addAll(terminal.extraMethods());
    return methods.stream().map(method -> Tags.complete(method, terms, terminal.result())).toList();
  }

  /** Returns the arguments that tell a span or a tile which children to visit. */
  private String children(boolean ofTile) {
    return "$open:L" + terminal.takenWhole(ofTile).map(role -> ", $" + role + ":L").orElse("");
  }

  /** Returns the parameters that take {@link #children}, and the bounds and first row. */
  private String[] childrenAndBounds(String children, boolean ofTile) {
    return terminal.takenWhole(ofTile).isPresent()
        ? new String[] {children, "whole", "lo", "hi", "start"}
        : new String[] {children, "lo", "hi", "start"};
  }

  /** Lets the terminal take child {@code i} whole if it wants to, and then goes on to the next. */
  private void takeWhole(String role, String shift, CodeBlock advance, CodeBlock.Builder code) {
    code.beginControlFlow("if ($T.has($L, $L))", Blocks.class, terms.of(role), i)
        .add(terminal.takeWhole(terms.of(role), terms.format(shift)))
        .add(advance)
        .addStatement("continue")
        .endControlFlow();
  }

  private MethodSpec block() {
    CodeBlock.Builder code = terminal.begin().toBuilder();
    terminal.decide(new Summary(terms, false, code), terminal.nothing(), code);
    CodeBlock toSpan =
        call(
            span,
            p -> terms.operand(p),
            terminal.outputs(),
            children(false) + ", $lo:L, $hi:L, $start:L");
    CodeBlock toChild =
        call(
            block,
            plane -> terms.operand(plane) + ".child(" + i + ")",
            terminal.outputs(),
            "$lo:L, $hi:L, $row:L,$W$shift:L - $blocks:T.STEP");
    code.beginControlFlow("if ($L)", terms.format("$shift:L == $blocks:T.SPAN"))
        .add(terminal.handOver(toSpan))
        .endControlFlow();
    eachOpen(terms.format("$shift:L"), code);
    terminal
        .takenWhole(false)
        .ifPresent(role -> takeWhole(role, "$shift:L", CodeBlock.of(""), code));
    code.add(terminal.child(toChild)).endControlFlow().add(terminal.finish());
    return walker(block, "a block", false, terminal.outputs(), "lo", "hi", "start")
        .addParameter(int.class, terms.of("shift"))
        .addCode(code.build())
        .build();
  }

  /** Begins the loop that gives {@code i} and {@code row} for each open child. */
  private CodeBlock.Builder eachOpen(CodeBlock shift, CodeBlock.Builder code) {
    code.beginControlFlow("for ($L)", terms.format("; $open:L != 0; $open:L &= $open:L - 1"));
    return firstOf("open", shift, code);
  }

  private CodeBlock.Builder firstOf(String children, CodeBlock shift, CodeBlock.Builder code) {
    return code.addStatement(
            "int $L = $T.numberOfTrailingZeros($L)", i, Long.class, terms.of(children))
        .addStatement(
            terms.format("long $row:L = $blocks:T.childStart($start:L, $a:L, $b:L)", shift, i));
  }

  private MethodSpec span() {
    CodeBlock.Builder code = terminal.begin().toBuilder();
    stretches.ifPresent(stretch -> stretch.declareFlat(code));
    code.beginControlFlow("while ($L != 0)", terms.of("tiles"));
    firstOf("tiles", terms.format("$blocks:T.SPAN"), code);
    CodeBlock advance = terminal.statement("$tiles:L &= $tiles:L - 1");
    if (terminal.takenWhole(false).isPresent()) {
      takeWhole("whole", "$blocks:T.SPAN", advance, code);
    }
    for (Expr plane : terms.planes) {
      code.addStatement(
          "long $L = $L.tile($L)", terms.of(plane, "Tile"), terms.operand(plane), terms.of("row"));
    }
    stretches.ifPresent(stretch -> stretch.take(code));
    code.add(advance);
    terminal.decide(new Summary(terms, true, code), "continue", code);
    CodeBlock toTile =
        call(
            tile,
            plane -> terms.operand(plane) + ", " + terms.of(plane, "Tile"),
            terminal.wordOutputs(),
            children(true) + ", $lo:L, $hi:L, $row:L");
    code.beginControlFlow("if ($L != 0)", terms.of("open"))
        .add(terminal.child(toTile))
        .endControlFlow()
        .endControlFlow()
        .add(terminal.finish());
    return walker(
            span,
            "some tiles of a span",
            false,
            terminal.outputs(),
            childrenAndBounds("tiles", false))
        .addCode(code.build())
        .build();
  }

  private MethodSpec tile() {
    CodeBlock.Builder code = CodeBlock.builder();
    for (Expr plane : terms.planes) {
      code.addStatement("long[] $L = $L", terms.of(plane, "Words"), terms.ofTile(plane, "words"))
          .addStatement("int $L = $L", terms.of(plane, "From"), terms.ofTile(plane, "offset"))
          .addStatement("long $L = $L", terms.of(plane, "Stored"), terms.ofTile(plane, "stored"))
          .addStatement("long $L = $L", terms.of(plane, "Must"), terms.ofTile(plane, "tileMust"));
    }
    eachOpen(terms.format("$blocks:T.TILE"), code.add(terminal.begin()));
    if (terminal.takenWhole(true).isPresent()) {
      takeWhole("whole", "$blocks:T.TILE", CodeBlock.of(""), code);
    }
    for (Expr plane : terms.planes) {
      List<String> parts =
          Stream.of("Words", "From", "Stored", "Must").map(part -> terms.of(plane, part)).toList();
      code.addStatement(
          "long $L = $T.word($L, $L)",
          terms.of(plane, "Word"),
          Block.class,
          String.join(", ", parts),
          i);
    }
    for (Expr range : terms.ranges) {
      code.addStatement(
          terms.format(
              "long $a:L = $ranges:T.word($b:L, $row:L)",
              terms.of(range, "Word"),
              terms.ends(range)));
    }
    Bits bounds = Bits.of(terms.format("$ranges:T.word($lo:L, $hi:L, $row:L)"));
    // An expression with predicates starts from the bounds, so its result lies within them.
    boolean guarded = !terms.words.equals(terms.root);
    Bits window = guarded ? bounds.declare(terms.of("bounds"), code) : bounds;
    Bits word =
        Formula.write(
            terms,
            terms.words,
            "Word",
            leaf -> leaf.op() == Op.WINDOW ? window : Bits.of(terms.of(leaf, "Word")),
            code);
    code.add(terminal.word(word, guarded ? Bits.constant(Op.ALL) : bounds))
        .endControlFlow()
        .add(terminal.finish());
    return walker(
            tile,
            "some words of a tile",
            true,
            terminal.wordOutputs(),
            childrenAndBounds("open", true))
        .addCode(code.build())
        .build();
  }

  /** Returns a call of a method that {@link #walker} declares. */
  private CodeBlock call(
      String method, Function<Expr, String> ofPlane, List<ParameterSpec> outputs, String rest) {
    List<CodeBlock> arguments = new ArrayList<>();
    terms.planes.forEach(plane -> arguments.add(Snippets.name(ofPlane.apply(plane))));
    terms.ranges.forEach(range -> arguments.add(Snippets.name(terms.ends(range))));
    terms.laneParameters().forEach(lane -> arguments.add(Snippets.name(lane.name)));
    outputs.forEach(output -> arguments.add(Snippets.name(output.name)));
    arguments.add(terms.format(rest));
    return Snippets.call(method, arguments);
  }

  private MethodSpec.Builder walker(
      String name,
      String subject,
      boolean withTiles,
      List<ParameterSpec> outputs,
      String... longs) {
    MethodSpec.Builder method = terminal.helper(name, terminal.describe(subject));
    for (Expr plane : terms.planes) {
      method.addParameter(Block.class, terms.operand(plane));
      if (withTiles) {
        method.addParameter(long.class, terms.of(plane, "Tile"));
      }
    }
    for (Expr range : terms.ranges) {
      method
          .addParameter(long.class, terms.of(range, "Lo"))
          .addParameter(long.class, terms.of(range, "Hi"));
    }
    method.addParameters(terms.laneParameters()).addParameters(outputs);
    Stream.of(longs).forEach(role -> method.addParameter(long.class, terms.of(role)));
    return method;
  }
}
