package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Expr;
import dev.maskfuse.dsl.ir.Op;
import java.util.List;

/** The children in which a term may hold a row, and those that it must fill. */
record Pair(Bits may, Bits must) {
  /** Returns the summaries of anything but a plane or a range, declaring any locals it needs. */
  static Pair of(Expr node, List<Pair> operands, Terms terms, CodeBlock.Builder code) {
    List<Bits> musts = operands.stream().map(Pair::must).toList();
    return switch (node.op()) {
      case NONE, ALL -> new Pair(Bits.constant(node.op()), Bits.constant(node.op()));
      case NOT -> new Pair(operands.get(0).must.not(), operands.get(0).may.not());
      case AND, OR ->
          new Pair(
              Bits.join(node.op(), operands.stream().map(Pair::may).toList()),
              Bits.join(node.op(), musts));
      case PREDICATE -> new Pair(Bits.constant(Op.ALL), Bits.constant(Op.NONE));
      case XOR -> {
        Bits open =
            Bits.join(Op.OR, operands.stream().map(Pair::open).toList())
                .declare(terms.of(node, "Open"), code);
        Bits parity = Bits.join(Op.XOR, musts).declare(terms.of(node, "Parity"), code);
        yield new Pair(parity.or(open), parity.and(open.not()));
      }
      default -> throw new AssertionError("No summaries follow from " + node.op());
    };
  }

  /** Assigns both halves to a term's locals, and returns those. */
  Pair declare(Expr node, Terms terms, CodeBlock.Builder code) {
    return new Pair(
        may.declare(terms.of(node, "May"), code), must.declare(terms.of(node, "Must"), code));
  }

  private Bits open() {
    return may.and(must.not());
  }
}
