package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Graphs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import dev.maskfuse.dsl.ir.Op;
import java.util.Set;
/** Writes the evaluation of a plan on one block's summaries. */
final class Summary {
  /** The children in which a term may hold a row, and those that it must fill. */
  record Pair(Bits may, Bits must) {
    Bits open() {
      return may.and(must.not());
    }
  }

  private final Terms terms;
  private final CodeBlock shift;
  private final CodeBlock.Builder code;
  private final Map<Expr, Pair> pairs = new HashMap<>();

  private Summary(Terms terms, CodeBlock shift, CodeBlock.Builder code) {
    this.terms = terms;
    this.shift = shift;
    this.code = code;
  }

  /**
   * Declares {@code may} and {@code must} for the result within the bounds, and {@code inside} for
   * the children wholly within them.
   *
   * @param nameAll whether every term gets locals, and not only those that are used twice
   */
  static Summary write(Terms terms, CodeBlock shift, boolean nameAll, CodeBlock.Builder code) {
    Summary summary = new Summary(terms, shift, code);
    Set<Expr> reused = terms.root.shared();
    for (Expr node : terms.order) {
      if (node.op() == Op.XOR) {
        reused.addAll(node.children());
      }
    }
    for (Expr node : terms.order) {
      Pair pair = summary.evaluate(node);
      boolean operand = node.op() == Op.PLANE || node.op() == Op.RANGE;
      boolean inner = !node.isLiteral() && !node.equals(terms.root);
      if (operand || (inner && (nameAll || reused.contains(node)))) {
        pair =
            new Pair(
                pair.may.declare(terms.of(node, "May"), code),
                pair.must.declare(terms.of(node, "Must"), code));
      }
      summary.pairs.put(node, pair);
    }
    Pair result = summary.of(terms.root);
    Pair bounds = summary.range(terms.of("lo") + ", " + terms.of("hi"));
    Bits inside = bounds.must.declare(terms.of("inside"), code);
    result.may.and(bounds.may).declare(terms.of("may"), code);
    result.must.and(inside).declare(terms.of("must"), code);
    return summary;
  }

  Pair of(Expr node) {
    return Objects.requireNonNull(pairs.get(node));
  }

  private Pair evaluate(Expr node) {
    List<Pair> operands = Graphs.lookUp(node.children(), pairs);
    List<Bits> musts = operands.stream().map(Pair::must).toList();
    return switch (node.op()) {
      case NONE, ALL -> new Pair(Bits.constant(node.op()), Bits.constant(node.op()));
      case PLANE -> new Pair(read(node, "may"), read(node, "must"));
      case RANGE -> range(terms.ends(node));
      case NOT -> new Pair(operands.get(0).must.not(), operands.get(0).may.not());
      case AND, OR ->
          new Pair(
              Bits.join(node.op(), operands.stream().map(Pair::may).toList()),
              Bits.join(node.op(), musts));
      case XOR -> {
        Bits open =
            Bits.join(Op.OR, operands.stream().map(Pair::open).toList())
                .declare(terms.of(node, "Open"), code);
        Bits parity = Bits.join(Op.XOR, musts).declare(terms.of(node, "Parity"), code);
        yield new Pair(parity.or(open), parity.and(open.not()));
      }
    };
  }

  private Bits read(Expr plane, String half) {
    return Bits.of(CodeBlock.of("$L.$L($L)", terms.operand(plane), half, terms.of(plane, "Node")));
  }

  private Pair range(String ends) {
    return new Pair(
        Bits.of(terms.format("$ranges:T.may($a:L, $start:L, $b:L)", ends, shift)),
        Bits.of(terms.format("$ranges:T.must($a:L, $start:L, $b:L)", ends, shift)));
  }
}
