package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.plan.Overlap;
import dev.maskfuse.runtime.kernel.Ranges;
import java.util.List;
import java.util.Set;

/** Writes the evaluation of an expression on one block's summaries, or on one tile's. */
final class Summary {
  private final Terms terms;
  private final CodeBlock.Builder code;

  /** Whether the summaries are those of the tile at {@code row}, not the block at {@code start}. */
  final boolean ofTile;

  final CodeBlock start;
  final CodeBlock shift;

  Summary(Terms terms, boolean ofTile, CodeBlock.Builder code) {
    this.terms = terms;
    this.ofTile = ofTile;
    this.code = code;
    start = terms.format(ofTile ? "$row:L" : "$start:L");
    shift = terms.format(ofTile ? "$blocks:T.TILE" : "$shift:L");
  }

  /** Declares {@code may} and {@code must}, without regard to the bounds. */
  void declare() {
    Pair result = evaluate();
    result.may().declare(terms.of("may"), code);
    result.must().declare(terms.of("must"), code);
  }

  /** Returns the children that may hold a row, without regard to the bounds. */
  Bits possible() {
    return evaluate().may();
  }

  private Pair evaluate() {
    Set<Expr> reused = terms.root.shared();
    for (Expr node : terms.order) {
      if (node.op() == Op.XOR) {
        reused.addAll(node.children());
      }
    }
    return terms.root.fold(
        (node, operands) -> {
          Pair pair = evaluate(node, operands);
          return reused.contains(node)
                  && !(node.op() == Op.NOT
                      || node.op() == Op.PREDICATE
                      || (node.op() == Op.PLANE && terms.readsLanes()))
              ? pair.declare(node, terms, code)
              : pair;
        });
  }

  Bits may(Expr plane) {
    return read(plane, "may", "tileMay");
  }

  Bits must(Expr plane) {
    return read(plane, "must", "tileMust");
  }

  /** Returns the children in which planes meet: all of them, if a summed one stores no counts. */
  Bits meet(Overlap overlap) {
    Bits meet =
        Formula.write(
            terms, overlap.where(), "Meet", leaf -> evaluate(leaf, List.of()).may(), code);
    for (Expr plane : overlap.summed()) {
      meet = meet.or(terms.counted(plane).not());
    }
    return meet;
  }

  /** Returns the children that the bounds touch. */
  Bits touched() {
    return range(terms.format("$lo:L, $hi:L").toString()).may();
  }

  /** Returns those of some children that lie wholly within the bounds. */
  Bits inside(Bits children) {
    return Bits.of(
        terms.format(
            "$ranges:T.inside($a:L,$W$lo:L, $hi:L, $b:L, $c:L)", children.code(), start, shift));
  }

  private Pair evaluate(Expr node, List<Pair> operands) {
    return switch (node.op()) {
      case PLANE -> new Pair(may(node), must(node));
      case RANGE -> range(terms.ends(node));
      default -> Pair.of(node, operands, terms, code);
    };
  }

  private Bits read(Expr plane, String ofBlock, String ofOneTile) {
    return Bits.of(
        ofTile
            ? terms.ofTile(plane, ofOneTile)
            : CodeBlock.of("$L.$L()", terms.operand(plane), ofBlock));
  }

  private Pair range(String ends) {
    return new Pair(
        Bits.of(CodeBlock.of("$T.may($L, $L, $L)", Ranges.class, ends, start, shift)),
        Bits.of(CodeBlock.of("$T.must($L, $L, $L)", Ranges.class, ends, start, shift)));
  }
}
