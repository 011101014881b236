package dev.maskfuse.processor;

import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Part of a random program, in Java, in SQL and for the oracle.
 *
 * @param simpler gives the masks that are this with one operator left out
 */
record Term(String source, String sql, Oracle oracle, Supplier<Stream<Term>> simpler) {
  Term(String source, String sql, Oracle oracle) {
    this(source, sql, oracle, Stream::empty);
  }

  /** False, unknown and true are -1, 0 and 1, so that AND is min, OR is max and NOT is minus. */
  interface Oracle {
    int truth(Inputs inputs, long row);
  }

  static int of(boolean value) {
    return value ? 1 : -1;
  }

  Term spelled(String other) {
    return new Term(other, sql, oracle, simpler);
  }

  /** Returns this as a local variable, which is simpler written out. */
  Term named(String name) {
    return new Term(name, sql, oracle, () -> Stream.of(this));
  }

  /** Returns this alone, and then each simpler form of it within some larger term. */
  private Stream<Term> simplerIn(UnaryOperator<Term> larger) {
    Term alone = source.matches("p\\d") ? spelled("where(" + source + ")") : this;
    return Stream.concat(Stream.of(alone), simpler.get().map(larger));
  }

  Term not() {
    return new Term(
        "not(" + source + ")",
        "(NOT " + sql + ")",
        (in, row) -> -oracle.truth(in, row),
        () -> simplerIn(Term::not));
  }

  Term isNotTrue() {
    return new Term(
        "isNotTrue(" + source + ")",
        "(" + sql + " IS NOT TRUE)",
        (in, row) -> of(oracle.truth(in, row) != 1),
        () -> simplerIn(Term::isNotTrue));
  }

  Term with(String op, Term other) {
    Oracle b = other.oracle;
    String word = Map.of("and", "AND", "or", "OR", "xor", "<>", "andNot", "AND NOT").get(op);
    return new Term(
        source + "." + op + "(" + other.source + ")",
        "(" + sql + " " + word + " " + other.sql + ")",
        switch (op) {
          case "and" -> (in, row) -> Math.min(oracle.truth(in, row), b.truth(in, row));
          case "or" -> (in, row) -> Math.max(oracle.truth(in, row), b.truth(in, row));
          case "xor" -> (in, row) -> -oracle.truth(in, row) * b.truth(in, row);
          default -> (in, row) -> Math.min(oracle.truth(in, row), -b.truth(in, row));
        },
        () ->
            Stream.concat(
                simplerIn(left -> left.with(op, other)),
                other.simplerIn(right -> with(op, right))));
  }
}
