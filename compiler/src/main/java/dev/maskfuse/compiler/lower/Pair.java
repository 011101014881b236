package dev.maskfuse.compiler.lower;

import dev.maskfuse.compiler.code.Operator;
import dev.maskfuse.compiler.code.Statements;
import dev.maskfuse.compiler.code.Value;
import dev.maskfuse.compiler.ir.Expr;
import java.util.List;

/** The children in which a term may hold a row, and those that it must fill. */
record Pair(Value may, Value must) {
  /** Returns the summaries of a constant or an operator, declaring any locals it needs. */
  static Pair of(Expr node, List<Pair> operands, Terms terms, Statements code) {
    List<Value> musts = operands.stream().map(Pair::must).toList();
    return switch (node.op()) {
      case NOT -> new Pair(operands.get(0).must.not(), operands.get(0).may.not());
      case XOR -> {
        List<Value> opens = operands.stream().map(Pair::open).toList();
        Value open = code.declare(terms.of(node, "Open"), Value.join(Operator.OR, opens));
        Value parity = code.declare(terms.of(node, "Parity"), terms.word(node, musts));
        yield new Pair(parity.or(open), parity.and(open.not()));
      }
      default ->
          new Pair(
              terms.word(node, operands.stream().map(Pair::may).toList()), terms.word(node, musts));
    };
  }

  /** Assigns both halves to a term's locals, and returns those. */
  Pair declare(Expr node, Terms terms, Statements code) {
    return new Pair(
        code.declare(terms.of(node, "May"), may), code.declare(terms.of(node, "Must"), must));
  }

  /** Returns the children that the summaries do not decide. */
  Value open() {
    return may.and(must.not());
  }
}
