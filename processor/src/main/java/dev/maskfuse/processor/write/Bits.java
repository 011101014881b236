package dev.maskfuse.processor.write;

import com.squareup.javapoet.CodeBlock;
import dev.maskfuse.dsl.ir.Op;
import dev.maskfuse.dsl.ir.Printer;
import java.util.List;
import javax.lang.model.SourceVersion;

/**
 * A bitwise expression.
 *
 * @param code its text, without outer brackets
 * @param outermost its outermost operator, which decides where it needs brackets
 */
record Bits(CodeBlock code, Op outermost) {
  static Bits of(CodeBlock atom) {
    return new Bits(atom, Op.PLANE);
  }

  static Bits of(String variable) {
    return of(Snippets.name(variable));
  }

  static Bits constant(Op op) {
    return new Bits(CodeBlock.of(op == Op.ALL ? "-1L" : "0L"), op);
  }

  /** Joins operands, leaving out those that change nothing. */
  static Bits join(Op op, List<Bits> operands) {
    Op identity = op == Op.AND ? Op.ALL : Op.NONE;
    Op absorbing = op == Op.AND ? Op.NONE : Op.ALL;
    if (op != Op.XOR && operands.stream().anyMatch(bits -> bits.outermost == absorbing)) {
      return constant(absorbing);
    }
    List<Bits> kept = operands.stream().filter(bits -> bits.outermost != identity).toList();
    if (kept.size() < 2) {
      return kept.isEmpty() ? constant(identity) : kept.get(0);
    }
    return new Bits(
        Snippets.join(Printer.symbol(op), kept.stream().map(bits -> bits.within(op)).toList()), op);
  }

  Bits and(Bits other) {
    return join(Op.AND, List.of(this, other));
  }

  Bits or(Bits other) {
    return join(Op.OR, List.of(this, other));
  }

  Bits not() {
    if (outermost == Op.ALL || outermost == Op.NONE) {
      return constant(outermost == Op.ALL ? Op.NONE : Op.ALL);
    }
    String text = outermost == Op.NOT ? code.toString() : "";
    return text.startsWith("~") && SourceVersion.isIdentifier(text.substring(1))
        ? of(text.substring(1))
        : new Bits(CodeBlock.of("~$L", within(Op.NOT)), Op.NOT);
  }

  /** Assigns this to a new local, and returns that. */
  Bits declare(String name, CodeBlock.Builder method) {
    method.addStatement("long $L = $L", name, code);
    return of(name);
  }

  /** Returns the text as an operand of an operator. Mixed operators always get brackets. */
  CodeBlock within(Op op) {
    return outermost.isAssociative() && outermost != op ? CodeBlock.of("($L)", code) : code;
  }
}
